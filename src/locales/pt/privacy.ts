import type { Words } from '../words.ts';
import { counted, INTL_LOCALE } from './counted.ts';

/** Names the kinds of which there are any. */
function listed(kinds: Parameters<typeof counted>[]): string {
  const found = kinds.filter(([count]) => count > 0);
  return new Intl.ListFormat(INTL_LOCALE).format(found.map((kind) => counted(...kind)));
}

export const privacy: Words['privacy'] = {
  title: '## Seus dados',
  stored:
    '**Guardo**, de cada partida em que você entra: seu ID do Discord e nome de exibição, o servidor e o canal, horários, suas respostas e pontos. As avaliações só ficam até a rodada ser pontuada.',
  rulings:
    '**Decisões e expulsões:** uma resposta que foi julgada fica lá como precedente. Se só você a escreveu, ela é apagada com seus dados. Se expulsarem você, um hash com chave do seu ID fica até aquela partida acabar, mesmo que você apague seus dados.',
  company:
    '**Visitantes e times:** os nomes e as respostas de visitantes que você inclui fazem parte dos seus dados. As respostas que você escreveu para um time também.',
  invitations:
    '**Convites:** se convidam você por menção, isso fica guardado com a partida. Um endereço de e-mail que você me passa é apagado assim que o e-mail, que mostra seu nome, é enviado ou cancelado. Contra spam, hashes com chave do endereço e do seu ID ficam até a partida acabar e um dia se passar, mesmo que você apague seus dados.',
  leaderboards:
    '**As temporadas e os rankings compartilhados** guardam seu ID, sua posição e seus números, para que eu possa tirar seu nome deles. Você sai deles quando apaga seus dados ou quando sua última partida naquele servidor é apagada.',
  use: '**Uso** tudo só para a partida e seus resultados, que outras pessoas daquele servidor, DM ou grupo podem ver. Nada é vendido, nada além de um convite por e-mail é repassado, e não leio seu chat.',
  kept: (days, afterRemoval) =>
    `**Mantenho** os dados ${days === undefined ? 'até você apagar' : `por ${counted(days, 'dia', 'dias')} após o fim da partida`}, e no máximo ${counted(afterRemoval, 'dia', 'dias')} depois que me removem do servidor.`,
  backups: (days) =>
    days === undefined
      ? 'Os backups podem manter dados apagados por mais tempo. Pergunte o prazo a quem hospeda o bot.'
      : `Os backups mantêm dados apagados por até ${counted(days, 'dia', 'dias')}.`,
  withoutServer:
    'Para usar este comando, precisamos ter um servidor em comum, ou preciso estar entre seus aplicativos. Sem isso, peça seus dados ou a exclusão deles a quem hospeda o bot.',
  contact: (contact) => `Relate problemas ou abusos a quem hospeda o bot: ${contact}`,
  noContact: 'Relate problemas ou abusos a quem me trouxe para cá.',
  question:
    '### Apagar seus dados?\nSeu nome e todas as suas respostas são apagados de todas as partidas, onde quer que tenham sido jogadas, e dos painéis e convites que ainda consigo editar. Você sai das suas partidas em andamento. As outras pessoas ficam com os pontos delas.\nNão dá para desfazer.',
  forgotten: ({ games, invitations, mails }) =>
    games + invitations + mails === 0
      ? 'Não há nada guardado sobre você.'
      : `Seus dados foram apagados de ${listed([
          [games, 'partida', 'partidas'],
          [invitations, 'convite', 'convites'],
          [mails, 'registro de e-mail', 'registros de e-mail'],
        ])}.`,
  folded: 'Os nomes e as respostas estão recolhidos, porque aqui eu não conseguiria apagá-los depois.',
  unfold: 'Mostrar',
  file: 'Isto é o que está guardado sobre você.',
  noFiles:
    'Não tenho permissão para anexar arquivos neste canal. Mande `/slf privacy` na minha DM, que lá funciona.',
};
