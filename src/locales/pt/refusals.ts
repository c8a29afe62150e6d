import { LIMITS } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const refusal: Words['refusal'] = {
  noCategories: 'Não achei nenhuma categoria aí. Escreva assim: `Nome, Animal, Cor`',
  tooManyCategories: (count) => `São ${count} categorias, e o máximo é ${LIMITS.categories}.`,
  categoryTooLong: (name) =>
    `“${name}” tem mais de ${LIMITS.categoryLength} caracteres. Encurte, ou separe as categorias com vírgulas.`,
  categoryRepeated: (name) => `“${name}” está duas vezes na lista. Coloque cada categoria uma vez só.`,
  noLetters: 'Não achei nenhuma letra aí. Escreva assim: `ABCDE` ou `A-M`',
  notALetter: (text) => `“${text}” não é uma letra. Escreva assim: \`ABCDE\` ou \`A-M\``,
  tooManyLetters: (count) => `São ${count} letras, e o máximo é ${LIMITS.letters}.`,
  tooManyRounds: (rounds, letters) =>
    `Nenhuma letra se repete, então não dá para jogar ${rounds} rodadas com ${counted(letters, 'letra', 'letras')}. Escolha menos rodadas ou mais letras.`,
  outOfRange: (option, min, max) => `Para \`${option}\`, escolha um valor de ${min} a ${max}.`,
  unknownGame: (id) => `Não existe a partida \`${id}\` aqui. Confira o ID ou abra uma com \`/slf create\`.`,
  notAGameId: (typed) => `“${typed}” não é um ID de partida. Ele tem seis letras e números, como \`K7M2PQ\`.`,
  noGameHere:
    'Não há partida neste canal. Abra uma com `/slf create`, ou entre em outra com `/slf join` e o ID dela.',
  severalGames: (channels) => `Você está em várias partidas. Use o comando no canal da partida: ${channels}`,
  venueBusy: (id) =>
    `Este canal já tem uma partida (\`${id}\`). Para abrir uma nova, use outro canal ou um tópico.`,
  missingPermissions: (names) =>
    `Não consigo postar no canal da partida. Peça à administração para me dar estas permissões: ${names}`,
  permission: {
    ViewChannel: 'Ver canal',
    SendMessages: 'Enviar mensagens',
    SendMessagesInThreads: 'Enviar mensagens em tópicos',
  },
  notFromHere: 'Isso só funciona onde a partida foi jogada.',
  noMailInDm:
    'Um e-mail não coloca ninguém em uma DM ou grupo. Adicione a pessoa no Discord, e ela poderá entrar.',
  boardWouldBePrivate:
    'O Discord mostraria a partida só para você, então não abri nenhuma. Você precisa de **Enviar mensagens** e **Usar aplicativos externos** aqui, ou a administração pode me adicionar ao servidor.',
  outdated: 'Isso está desatualizado. `/slf status` mostra como está a partida.',
  notPlaying: 'Você não está nesta partida.',
  kicked: 'Expulsaram você desta partida. Dá para jogar na próxima.',
  gameFull: `A partida está lotada: jogam ${LIMITS.players} ao mesmo tempo, ${LIMITS.seats} no total. Abra outra em um canal diferente.`,
  teamsFixed: 'Depois que a partida começa, ninguém troca de time.',
  guestName: `Cada visitante precisa de um nome de até ${LIMITS.nameLength} caracteres.`,
  deadLink: 'Este link não vale mais. Peça um novo a alguém da partida.',
  seatGone: 'Este navegador não tem mais lugar nessa partida.',
  seatName: `Digite um nome de até ${LIMITS.nameLength} caracteres.`,
  nameTaken: 'Alguém nesta partida já tem esse nome. Escolha outro.',
  noSeatOfName: 'Ninguém joga aqui pelo navegador com esse nome. Confira como se escreve.',
  tooManySeatRequests: 'Gente demais pediu um lugar. Peça um link novo a quem comanda a partida.',
  onlyOnDiscord: 'Isso só funciona no Discord.',
  browserCannotLead: 'Quem joga pelo navegador não pode comandar. Escolha alguém que esteja no Discord.',
  browserHasSeat: 'Este navegador já tem outro lugar na partida. Abra o link em outro.',
  guestRepeated: (name) => `Você já incluiu ${name}. Para outra pessoa, escolha outro nome.`,
  notYourGuest: 'Só quem incluiu essa pessoa escreve por ela.',
  initiatorOnly: (name) => `Só ${name}, que comanda a partida, pode fazer isso.`,
  initiatorOrModerator: (name) =>
    `Só ${name}, que comanda a partida, ou alguém da moderação pode fazer isso.`,
  notAPlayer: (name) => `${name} não está jogando esta partida. Escolha alguém que esteja.`,
  kickSelf: 'Para sair da partida, use `/slf leave`.',
  nobodyMentioned:
    'Não achei ninguém para convidar. Em `players`, digite @ e escolha pessoas da lista, ou cole endereços em `emails`.',
  tooManyMentions: `Você pode convidar até ${LIMITS.mentionsPerInvitation} pessoas de uma vez.`,
  playsNextRound: 'Esta rodada começou sem você.',
  notStarted: 'A partida ainda não começou.',
  roundUnderWay: (round) => `A rodada ${round} já está rolando.`,
  stillWriting: 'O pessoal ainda está escrevendo.',
  writingOver: 'Tarde demais: não dá mais para escrever nesta rodada. Vale o que foi enviado a tempo.',
  needsConfirmation: 'Primeiro é preciso confirmar.',
  ratingChanged: '⚠️ Algo mudou desde que você abriu isto. Confira e confirme de novo.',
  stillRating: 'A avaliação ainda não acabou.',
  ratingOver: 'A avaliação desta rodada já acabou.',
  roundOver: (round) => `A rodada ${round} já acabou.`,
  gameOver: 'Esta partida já acabou.',
  sheetIncomplete: 'Para pedir Stop, a folha tem que estar completa.',
  missing: (names) => `Falta: ${names}`,
  tooShort: (names) => `Resposta curta demais: ${names}`,
  wrongLetter: (letter, names) => `Tem que começar com ${letter}: ${names}`,
  entryTooLong: (name) =>
    `Sua resposta em ${name} tem mais de ${LIMITS.entryLength} caracteres. Encurte um pouco.`,
  notYourLine: 'Na avaliação em voz alta, cada pessoa pontua só as próprias respostas.',
  partnerStruck: 'Essa resposta acabou de ser riscada. Escolha outra.',
  noSheets: 'Você não tem nenhuma rodada pontuada nesta partida.',
  unexpected: 'Algo deu errado do meu lado. Tente de novo.',
  slow: 'Está demorando demais. Se esta mensagem não mudar daqui a pouco, tente de novo.',
  unavailable: 'Não consigo acessar meu banco de dados agora. Tente de novo daqui a pouco.',
  unreadableGame:
    'Os dados salvos desta partida estão danificados, então ela não pode continuar. `/slf create` abre uma nova.',
  newerFormat:
    'Isso envolve algo salvo por uma versão minha mais nova, então deixei como está. Quem hospeda o bot precisa rodar essa versão.',
  alreadyDone: 'Já está assim.',
  repeated: 'Isso já foi feito.',
  overtaken:
    'Isso chegou depois de algo que você fez mais tarde, então não apliquei. Faça de novo se ainda quiser.',
  tooManyGames: `Este servidor tem ${LIMITS.liveGamesPerServer} partidas em andamento, que é o limite. Encerre uma primeiro.`,
  tooManyOwnGames: `Você comanda ${LIMITS.liveGamesPerInitiator} partidas neste servidor, que é o limite. Encerre uma primeiro.`,
  tooManyShares: `Você pode compartilhar ${LIMITS.sharesPerHour} rankings por hora. Tente mais tarde.`,
  tooManyFiles: `Você pode baixar ${LIMITS.filesPerHour} arquivos por hora. Tente mais tarde.`,
  tooManyWaiting: `Você já espera ${LIMITS.waitingPerPerson} arquivos ou imagens, que é o limite. Tente de novo quando chegarem.`,
  queueFull: `Há ${LIMITS.waitingInAll} arquivos ou imagens na fila, que é o limite. Tente de novo daqui a pouco.`,
  tooManyInvitations: `Você pode convidar ${LIMITS.invitationsPerHour} pessoas por hora. Em vez disso, compartilhe o ID da partida.`,
  tooFast: `São mais de ${LIMITS.actionsPerMinute} ações por minuto. Espere um pouco.`,
  tooEarlyToHurry: 'Só dá para apressar o resto depois que pelo menos metade terminar.',
  finishYourselfFirst: 'Só quem já passou ou confirmou pode apressar o resto.',
  waitsForYou: 'Quem comanda já terminou, e a rodada está esperando você.',
  tooEarlyToTakeOver: (name) => `Você pode assumir depois que a partida esperar três minutos por ${name}.`,
  notIdle: 'Alguém voltou a jogar nesse meio-tempo, então a partida continua.',
  correctionOver:
    'Dá para corrigir uma rodada até a próxima começar, e a última por dez minutos. Esse prazo acabou.',
  nothingToHide: 'Nenhuma resposta foi mostrada nesta partida ainda.',
  notYourGame: 'Você não está nesta partida. Abra a sua com `/slf create`.',
  venueBusyPrivate: 'Este canal já tem uma partida, só com convite. Use outro canal ou um tópico.',
  inviteOnly: 'Esta partida é só com convite. Peça um convite ou o ID a alguém que esteja jogando.',
  moderatorOnly:
    'Só alguém da moderação pode fazer isso: quem tem a permissão Gerenciar mensagens neste canal.',
  hostsOnly: 'Você comanda esta partida sem jogar.',
  nobodyToPlay: 'Você só comanda, então alguém precisa entrar primeiro.',
  noSpareLetter: 'Todas as letras que sobraram são necessárias para as próximas rodadas.',
  letterSkipped: 'Essa letra foi pulada.',
  fixedAfterStart:
    'Depois que a partida começa, só dá para mudar as categorias, o número de rodadas e os tempos.',
  notPoints: (typed) =>
    `Não entendi “${typed}” como pontos. Informe três números inteiros para Solo, Única e Repetida, como \`15/10/5\`.`,
  unknownHouseRule: (name, known) => `“${name}” não é uma regra da casa. Escolha entre: ${known}`,
  tooManyFresh: (chosen, fresh) =>
    `Uma rodada tem até ${LIMITS.categories} categorias, mas ${counted(chosen, 'escolhida', 'escolhidas')} e ${counted(fresh, 'extra', 'extras')} dão ${chosen + fresh}. Tire algumas.`,
  noStop:
    'Esta partida é sem Stop. Dá para escrever até todo mundo passar, alguém usar **Apressar** ou o tempo acabar.',
  tooEarlyToStop: (seconds) => `Pelas regras desta partida, o Stop é liberado em ${seconds} s.`,
  notAFavourite: 'Sua favorita tem que ser uma resposta válida de outra pessoa.',
  cannotShare:
    'O Discord mostraria isso só para você, porque você não pode postar ou usar aplicativos externos neste canal.',
  tooManyPacks: `Aqui cabem ${LIMITS.packsPerServer} pacotes. Apague um primeiro.`,
  notAnAmount: (option, typed) => `Não entendi “${typed}” como \`${option}\`. Digite um número.`,
  unknownPack: (name) => `Não existe o pacote “${name}”. Escolha um da lista que abre enquanto você digita.`,
  answersTooLong: (count) =>
    `As respostas têm ${count} caracteres, e cabem ${LIMITS.packAnswersLength}. Passe algumas para outro pacote.`,
  answerTooLong: (name) =>
    `“${name}” é longa demais: uma resposta pode ter ${LIMITS.entryLength} caracteres. Separe as respostas com vírgulas.`,
  answersOfOtherCategory: (name) =>
    `“${name}” não é uma categoria do pacote. Adicione-a ou corrija a linha. Uma resposta com dois-pontos vai entre aspas.`,
  answersWithoutCategory: (name) =>
    `Não sei a que categoria “${name}” pertence. Comece a linha com a categoria e dois-pontos.`,
  packNameMissing: 'O pacote precisa de um nome com alguma letra ou número.',
  managerOnly: 'Só quem tem a permissão Gerenciar servidor pode fazer isso.',
};
