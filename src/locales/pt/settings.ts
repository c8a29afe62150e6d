import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const settings: Words['settings'] = {
  title: 'Ajustes',
  hint: 'As mudanças valem na hora.',
  packMenu: 'Categorias: escolha um pacote',
  ownPackMenu: 'Pacotes salvos aqui',
  surprise: 'Surpresa',
  surpriseHint: 'Seis categorias sorteadas de todos os pacotes',
  menu: {
    rounds: 'Rodadas',
    timeout: 'Limite de tempo',
    grace: 'Tolerância',
    scoring: 'Avaliação',
    language: 'Idioma',
    form: 'Formulário',
    points: 'Pontos',
    fresh: 'Categorias extras',
    teams: 'Times',
    computers: 'Robôs',
    level: 'Nível',
    host: 'Sua função',
    private: 'Quem pode entrar',
  },
  timeout: (seconds) => `${counted(seconds, 'segundo', 'segundos')} para escrever`,
  noTimeout: 'Tempo livre, sem limite',
  grace: (seconds) =>
    seconds === 0 ? 'Sem tolerância após o Stop' : `${seconds} s de tolerância após o Stop`,
  scoring: { silent: 'Avaliação secreta', table: 'Avaliação em voz alta' },
  form: { box: 'Um formulário com uma caixa', pages: 'Um campo por categoria' },
  scoringHint: {
    silent: 'Cada pessoa avalia em particular, e quem comanda resolve os impasses',
    table: 'Todas as folhas aparecem. A turma conversa e cada pessoa pontua a sua',
  },
  formHint: {
    box: 'Com mais de cinco categorias, as últimas dividem um campo. É o mais rápido',
    pages: 'Com mais de cinco categorias, são vários formulários',
  },
  host: { false: 'Eu também jogo', true: 'Eu comando sem jogar' },
  initiatorRole: { false: 'Quem comanda também joga', true: 'Quem comanda não joga' },
  private: { false: 'Qualquer pessoa pode entrar', true: 'Só com convite' },
  field: {
    categories: 'Categorias',
    letters: 'Letras',
    rounds: 'Rodadas',
    timeout: 'Limite de tempo em segundos',
    grace: 'Tolerância em segundos',
    name: 'Nome',
    answers: 'Respostas',
  },
  answersHint: (most) => `Opcional. Uma categoria por linha. Até ${most} caracteres`,
  answersExample: 'Fruta: maçã, pera, cereja\nAnimal: gato, cachorro',
  categoriesHint: 'Uma por linha, ou com vírgulas',
  timeoutHint: 'Deixe vazio para jogar sem limite',
  graceHint: 'Tempo para enviar um formulário aberto depois do Stop',
  defaultsSaved: '✔️ As novas partidas daqui começam com estes ajustes.',
  mailsVoid: (mails) =>
    `⚠️ O ID antigo não serve mais para entrar, e ele está em ${counted(mails, 'convite', 'convites')} por e-mail.`,
  mailsMaybeVoid: (mails) =>
    `⚠️ Os convites enviados por e-mail quando qualquer pessoa podia entrar (no máximo ${mails}) não funcionam mais.`,
  inviteAgain: 'Eu não guardo endereços. Convide de novo quem ainda não entrou com `/slf invite emails:`.',
  mailsLeft: (mails) =>
    `Esta partida ${mails === 0 ? 'não pode enviar mais e-mails' : `pode enviar mais ${counted(mails, 'e-mail', 'e-mails')}`}, então passe você o novo ID para o resto do pessoal.`,
  replaceQuestion: (name, categories) =>
    `Você já tem o pacote **${name}**: ${categories}\n**Substituir por este?** Para ficar com os dois, escolha outro nome.`,
  packsTitle: '### Pacotes salvos aqui',
  noPacks: 'Nenhum ainda. Um pacote salvo aqui aparece em **Ajustes** e em `/slf create pack:`.',
  pack: (name, categories) => `**${name}** · ${counted(categories, 'categoria', 'categorias')}`,
  answers: (count) => counted(count, 'resposta', 'respostas'),
  answersSaved: (counts) => `✔️ Respostas salvas: ${counts}`,
  editMenu: 'Alterar um pacote',
  deleteMenu: 'Apagar um pacote',
  deleted: (name) => `Apaguei **${name}**. As categorias eram estas:`,
  deletedWithAnswers: (name) => `Apaguei **${name}**. Para recuperá-lo, abra o formulário e envie.`,
  defaultsTitle: '### Ajustes padrão',
  noDefaults:
    'Os de sempre. Para mudar, abra uma partida e aperte **Ajustes**, **Mais ajustes**, **Salvar como padrão**.',
};
