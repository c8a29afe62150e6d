import { LIMITS } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const refusal: Words['refusal'] = {
  noCategories: 'Nie widzę tu żadnej kategorii. Wypisz je tak: `Państwo, Miasto, Rzeka`',
  tooManyCategories: (count) =>
    `To ${counted(count, 'kategoria', 'kategorie', 'kategorii')}. Może być najwyżej ${LIMITS.categories}.`,
  categoryTooLong: (name) =>
    `„${name}” ma ponad ${LIMITS.categoryLength} znaków. Skróć nazwę albo oddziel kategorie przecinkami.`,
  categoryRepeated: (name) => `„${name}” jest na liście dwa razy. Podaj każdą kategorię raz.`,
  noLetters: 'Nie widzę tu żadnej litery. Wypisz je tak: `ABCDE` lub `A-M`',
  notALetter: (text) => `„${text}” to nie litera. Wypisz je tak: \`ABCDE\` lub \`A-M\``,
  tooManyLetters: (count) =>
    `To ${counted(count, 'litera', 'litery', 'liter')}. Może być najwyżej ${LIMITS.letters}.`,
  tooManyRounds: (rounds, letters) =>
    `Litery się nie powtarzają, więc ${counted(letters, 'litera', 'litery', 'liter')} to za mało na ${counted(rounds, 'rundę', 'rundy', 'rund')}. Wybierz mniej rund albo więcej liter.`,
  outOfRange: (option, min, max) => `Wybierz \`${option}\` od ${min} do ${max}.`,
  unknownGame: (id) => `Nie ma tu gry \`${id}\`. Sprawdź ID albo załóż grę przez \`/slf create\`.`,
  notAGameId: (typed) => `„${typed}” to nie ID gry. ID ma sześć liter i cyfr, na przykład \`K7M2PQ\`.`,
  noGameHere:
    'Na tym kanale nie ma gry. Załóż ją przez `/slf create` albo dołącz do innej przez `/slf join` i jej ID.',
  severalGames: (channels) => `Jesteś w kilku grach. Użyj polecenia na kanale gry: ${channels}`,
  venueBusy: (id) => `Na tym kanale już trwa gra (\`${id}\`). Nową załóż na innym kanale lub w wątku.`,
  missingPermissions: (names) =>
    `Nie mogę pisać na kanale gry. Poproś administrację o uprawnienia dla mnie: ${names}`,
  permission: {
    ViewChannel: 'Wyświetlanie kanału',
    SendMessages: 'Wysyłanie wiadomości',
    SendMessagesInThreads: 'Wysyłanie wiadomości w wątkach',
  },
  notFromHere: 'To działa tylko tam, gdzie toczyła się gra.',
  noMailInDm:
    'E-mail nie wpuści nikogo do rozmowy prywatnej ani grupy. Dodaj te osoby na Discordzie, a będą mogły dołączyć.',
  boardWouldBePrivate:
    'Discord pokazałby grę tylko tobie, więc jej nie zakładam. Potrzebujesz tu uprawnień **Wysyłanie wiadomości** i **Używanie zewnętrznych aplikacji**. Administracja może też dodać mnie do serwera.',
  outdated: 'To już nieaktualne. `/slf status` pokaże, co się dzieje w grze.',
  notPlaying: 'Nie ma cię w tej grze.',
  kicked: 'Usunięto cię z tej gry. Możesz zagrać w następnej.',
  gameFull: `Brak miejsc: naraz może grać ${LIMITS.players} osób, a łącznie ${LIMITS.seats}. Załóż drugą grę na innym kanale.`,
  teamsFixed: 'Po starcie gry nie zmienia się drużyn.',
  guestName: `Gość musi mieć imię o długości do ${LIMITS.nameLength} znaków.`,
  deadLink: 'Ten link już nie działa. Poproś kogoś z gry o nowy.',
  seatGone: 'Ta przeglądarka nie ma już miejsca w tej grze.',
  seatName: `Wpisz imię o długości do ${LIMITS.nameLength} znaków.`,
  nameTaken: 'Ktoś w tej grze już się tak nazywa. Wybierz inne imię.',
  noSeatOfName: 'Nikt o tym imieniu nie gra tu w przeglądarce. Sprawdź pisownię.',
  tooManySeatRequests: 'Zbyt wiele osób poprosiło o miejsce. Poproś osobę prowadzącą o nowy link.',
  onlyOnDiscord: 'To działa tylko na Discordzie.',
  browserCannotLead: 'Kto gra w przeglądarce, nie może prowadzić gry. Wybierz kogoś z Discorda.',
  browserHasSeat: 'Ta przeglądarka ma już inne miejsce w grze. Otwórz link w innej.',
  guestRepeated: (name) => `${name} już jest wśród twoich gości. Dla drugiej osoby wybierz inne imię.`,
  notYourGuest: 'Za gościa pisze tylko osoba, która go dodała.',
  initiatorOnly: (name) => `Może to zrobić tylko osoba prowadząca, czyli ${name}.`,
  initiatorOrModerator: (name) => `Może to zrobić tylko osoba prowadząca, czyli ${name}, albo moderacja.`,
  notAPlayer: (name) => `${name} nie bierze udziału w tej grze. Wybierz kogoś z grających.`,
  kickSelf: 'Aby wyjść z gry, użyj `/slf leave`.',
  nobodyMentioned:
    'Nie widzę, kogo zaprosić. W `players` wpisz @ i wybierz osoby z listy albo wklej adresy w `emails`.',
  tooManyMentions: `Naraz możesz zaprosić do ${LIMITS.mentionsPerInvitation} osób.`,
  playsNextRound: 'Ta runda zaczęła się bez ciebie.',
  notStarted: 'Gra jeszcze się nie zaczęła.',
  roundUnderWay: (round) => `Runda ${round} już trwa.`,
  stillWriting: 'Pisanie jeszcze trwa.',
  writingOver: 'Za późno: pisanie w tej rundzie się skończyło. Liczy się to, co wysłano na czas.',
  needsConfirmation: 'Najpierw trzeba to potwierdzić.',
  ratingChanged: '⚠️ Od otwarcia coś się tu zmieniło. Sprawdź i zatwierdź jeszcze raz.',
  stillRating: 'Ocenianie jeszcze trwa.',
  ratingOver: 'Ocenianie w tej rundzie się skończyło.',
  roundOver: (round) => `Runda ${round} się skończyła.`,
  gameOver: 'Ta gra się skończyła.',
  sheetIncomplete: 'Stop można zawołać tylko z pełną kartką.',
  missing: (names) => `Brakuje: ${names}`,
  tooShort: (names) => `Za krótkie: ${names}`,
  wrongLetter: (letter, names) => `Musi być na ${letter}: ${names}`,
  entryTooLong: (name) => `Twoje hasło w kategorii ${name} ma ponad ${LIMITS.entryLength} znaków. Skróć je.`,
  notYourLine: 'Przy stole każdy ocenia tylko własne hasła.',
  partnerStruck: 'To hasło zostało już skreślone. Wybierz inne.',
  noSheets: 'Nie masz w tej grze żadnej podliczonej rundy.',
  unexpected: 'Coś poszło u mnie nie tak. Spróbuj ponownie.',
  slow: 'To trwa za długo. Jeśli ta wiadomość zaraz się nie zmieni, spróbuj ponownie.',
  unavailable: 'Nie mogę teraz połączyć się z bazą danych. Spróbuj za chwilę.',
  unreadableGame:
    'Zapis tej gry jest uszkodzony, więc nie da się grać dalej. Nową założysz przez `/slf create`.',
  newerFormat:
    'To dotyczy danych zapisanych przez moją nowszą wersję, więc niczego nie zmieniam. Operator musi uruchomić tamtą wersję.',
  alreadyDone: 'Już tak jest.',
  repeated: 'To już zrobione.',
  overtaken: 'To dotarło do mnie po twoim późniejszym ruchu, więc to pomijam. Powtórz, jeśli nadal chcesz.',
  tooManyGames: `Na tym serwerze trwa ${LIMITS.liveGamesPerServer} gier, a to limit. Najpierw którąś zakończ.`,
  tooManyOwnGames: `Prowadzisz na tym serwerze ${LIMITS.liveGamesPerInitiator} gier, a to limit. Najpierw którąś zakończ.`,
  tooManyShares: `Możesz udostępnić ${LIMITS.sharesPerHour} rankingów na godzinę. Spróbuj później.`,
  tooManyFiles: `Możesz pobrać ${LIMITS.filesPerHour} plików na godzinę. Spróbuj później.`,
  tooManyWaiting: `Czekasz już na ${LIMITS.waitingPerPerson} pliki lub obrazki, a to limit. Spróbuj ponownie, gdy dotrą.`,
  queueFull: `W kolejce czeka ${LIMITS.waitingInAll} plików lub obrazków, a to limit. Spróbuj za chwilę.`,
  tooManyInvitations: `Możesz zaprosić ${LIMITS.invitationsPerHour} osób na godzinę. Zamiast tego podaj innym ID gry.`,
  tooFast: `To ponad ${LIMITS.actionsPerMinute} działań na minutę. Odczekaj chwilę.`,
  tooEarlyToHurry: 'Resztę można pogonić dopiero, gdy skończy co najmniej połowa.',
  finishYourselfFirst: 'Poganiać można dopiero po spasowaniu lub zatwierdzeniu.',
  waitsForYou: 'Osoba prowadząca już skończyła, a runda czeka na ciebie.',
  tooEarlyToTakeOver: (name) => `Prowadzenie przejmiesz dopiero, gdy ${name} nie odpowie przez trzy minuty.`,
  notIdle: 'Ktoś w międzyczasie wrócił, więc gra trwa dalej.',
  correctionOver:
    'Rundę można poprawiać do początku następnej, a ostatnią przez dziesięć minut. Ten czas minął.',
  nothingToHide: 'W tej grze nie pokazano jeszcze żadnego hasła.',
  notYourGame: 'Nie ma cię w tej grze. Załóż własną przez `/slf create`.',
  venueBusyPrivate: 'Na tym kanale już trwa gra dla zaproszonych. Użyj innego kanału lub wątku.',
  inviteOnly: 'Ta gra jest dla zaproszonych. Poproś kogoś z grających o zaproszenie albo o ID gry.',
  moderatorOnly:
    'Może to zrobić tylko moderacja: osoba z uprawnieniem Zarządzanie wiadomościami na tym kanale.',
  hostsOnly: 'Prowadzisz tę grę, ale w niej nie grasz.',
  nobodyToPlay: 'Tylko prowadzisz, więc najpierw ktoś musi dołączyć.',
  noSpareLetter: 'Wszystkie pozostałe litery są potrzebne na kolejne rundy.',
  letterSkipped: 'Ta litera została pominięta.',
  fixedAfterStart: 'Po starcie gry można zmieniać tylko kategorie, liczbę rund i czasy.',
  notPoints: (typed) =>
    `Nie umiem odczytać „${typed}” jako punktów. Podaj trzy liczby całkowite za Solo, Unikat i Powtórkę, na przykład \`15/10/5\`.`,
  unknownHouseRule: (name, known) => `Nie ma zasady „${name}”. Do wyboru: ${known}`,
  tooManyFresh: (chosen, fresh) =>
    `Runda ma do ${LIMITS.categories} kategorii, a wybrane (${chosen}) i losowe (${fresh}) dają razem ${chosen + fresh}. Zmniejsz jedną z tych liczb.`,
  noStop:
    'Gracie bez Stopu. Pisanie kończy się, gdy wszyscy spasują, po użyciu **Szybciej** albo gdy minie czas.',
  tooEarlyToStop: (seconds) => `Według zasad tej gry Stop będzie możliwy za ${seconds} s.`,
  notAFavourite: 'Faworytem może być tylko dobre hasło kogoś innego.',
  cannotShare:
    'Discord pokazałby to tylko tobie, bo na tym kanale nie wolno ci pisać lub używać zewnętrznych aplikacji.',
  tooManyPacks: `Mieści się tu ${LIMITS.packsPerServer} zestawów. Najpierw któryś usuń.`,
  notAnAmount: (option, typed) => `Nie umiem odczytać „${typed}” jako \`${option}\`. Wpisz liczbę.`,
  unknownPack: (name) =>
    `Nie ma zestawu „${name}”. Wybierz któryś z listy, która otwiera się podczas pisania.`,
  answersTooLong: (count) =>
    `Odpowiedzi mają za dużo znaków (${count}), a limit to ${LIMITS.packAnswersLength}. Przenieś część do drugiego zestawu.`,
  answerTooLong: (name) =>
    `Odpowiedź „${name}” jest za długa: może mieć do ${LIMITS.entryLength} znaków. Oddzielaj odpowiedzi przecinkami.`,
  answersOfOtherCategory: (name) =>
    `„${name}” nie jest kategorią tego zestawu. Dodaj ją albo popraw wiersz. Odpowiedź z dwukropkiem ujmij w cudzysłów.`,
  answersWithoutCategory: (name) =>
    `Nie wiem, do której kategorii należy „${name}”. Zacznij wiersz od kategorii i dwukropka.`,
  packNameMissing: 'Nazwa zestawu musi zawierać literę lub cyfrę.',
  managerOnly: 'Może to zrobić tylko osoba z uprawnieniem Zarządzanie serwerem.',
};
