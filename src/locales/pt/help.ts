import type { Words } from '../words.ts';
import { labels } from './labels.ts';
import { ways } from './ways.ts';

export const helpTopics: Words['helpTopics'] = {
  play: {
    title: 'Como jogar',
    text: [
      'Cada rodada sorteia uma letra. Ache uma palavra com essa inicial por categoria.',
      {
        withCommands: `1. \`/slf create\` abre uma partida. Os outros tocam em **${labels.join}**, e você, em **${labels.start}**.`,
        without: `1. Toque em **${labels.join}**. Quem abriu a partida toca em **${labels.start}**.`,
      },
      `2. Toque em **${labels.write}** e envie as palavras.`,
      `3. Acabou? **${labels.stop}** Sem ideias? **${labels.pass}**.`,
      `4. Risque o que não vale e toque em **${labels.confirm}**. Vence quem somar mais.`,
    ],
  },
  rating: {
    title: 'A avaliação',
    text: [
      `Depois de escrever, você vê todas as respostas em particular. Se não, toque em **${labels.rate}**.`,
      `Risque o que não deve valer, ou abra uma categoria para marcar duas respostas como iguais. Depois, **${labels.confirm}**.`,
      '❓ marca uma resposta duvidosa. O link dela abre uma busca.',
      `Sem acordo, decide quem comanda a partida. Até a próxima rodada, ainda dá para **${labels.correct}**.`,
    ],
  },
  ownTime: {
    title: 'No seu tempo',
    text: [
      `Não estão online juntos? Escolha **${labels.settings}** → **${ways.names.ownTime}**.`,
      `**${labels.write}** mostra a letra e liga o seu próprio relógio. Não tem Stop.`,
      'Quando todo mundo escreve, vem a avaliação e depois outra rodada. Eu aviso quando é a sua vez e espero 48 horas.',
    ],
  },
  bigGroups: {
    title: 'Grupos grandes',
    text: [
      'Até 300 pessoas podem jogar. Com mais de 25, cada uma avalia uma parte das respostas.',
      `Escolha **${labels.settings}** → **${ways.names.bigGroup}** e a partida anda sozinha. Qualquer pessoa entra com **${labels.write}**, a maioria decide e folha atrasada não vale.`,
      'Ela acaba depois de uma rodada em que ninguém escreve.',
      { withCommands: 'Para começar rápido, use a opção `autoplay` de `/slf create`.' },
    ],
  },
  computers: {
    title: 'Robôs',
    text: [
      `Sem companhia? Toque em **${labels.addComputer}** antes de começar. Até cinco podem jogar.`,
      `Em **${labels.settings}** → **${labels.players}**, escolha quantos são e o nível deles.`,
      'Eles nunca veem sua folha e não avaliam. Se você joga só com eles e os contraria, a partida não vale recorde.',
      { withCommands: 'Para ir mais rápido, use `/slf create` com as opções `computers` e `level`.' },
    ],
  },
  teams: {
    title: 'Times e visitantes',
    text: [
      `Os **times** dividem folha, avaliação e pontos. Monte-os em **${labels.settings}** → **${labels.players}**. Colegas de time podem escrever ao mesmo tempo.`,
      `Os **visitantes** estão na sua mesa e escrevem no papel. Use **${labels.settings}** → **${labels.addGuest}**. No fim da escrita, você digita as folhas deles.`,
    ],
  },
  settings: {
    title: 'Ajustes e pacotes',
    text: [
      `Em **${labels.settings}**, quem comanda escolhe um pacote de categorias, as rodadas e o tempo. **${labels.typeSettings}** aceita quaisquer categorias e letras.`,
      `Em **${labels.moreSettings}** ficam o idioma, as partidas privadas e a pontuação em voz alta.`,
      {
        withCommands:
          'Também são opções de `/slf create`. A moderação salva pacotes próprios com `/slf packs`.',
      },
    ],
  },
  houseRules: {
    title: 'Regras da casa',
    text: [
      `Escolha em **${labels.settings}** → **${labels.houseRules}**, junto com outros pontos e categorias novas a cada rodada.`,
    ],
  },
  daily: {
    title: 'Rodada diária',
    text: [
      `Um servidor pode ter uma rodada por dia. Aperte **${labels.write}** na mensagem dela quando quiser: você vê a letra e tem dois minutos.`,
      `A mensagem seguinte traz o resultado, que as avaliações podem mudar por um dia. Cada mês é uma **${labels.season}**. Com **${labels.remindMe}**, a mensagem menciona você.`,
      {
        withCommands:
          '`/slf daily` mostra a rodada de hoje e sua sequência. A moderação a inicia ali com `time` e `zone`.',
      },
    ],
  },
  results: {
    title: 'Resultados',
    text: [
      `**${labels.mySheet}** mostra todas as suas rodadas de uma partida.`,
      {
        withCommands:
          '`/slf stats` mostra suas vitórias e recordes, e `/slf leaderboard`, quem mais vence aqui. `/slf history` abre partidas anteriores.',
        without: `Em **${labels.more}** ficam **${labels.stats}**, **${labels.leaderboard}** e **${labels.history}**.`,
      },
      `Em uma partida anterior, **${labels.exportCsv}** gera uma planilha.`,
      'O ranking só conta partidas com outras pessoas.',
    ],
  },
  moderating: {
    title: 'Moderação',
    text: [
      `Alguém demora? A partida oferece **${labels.hurry}**, ou **${labels.takeOver}** se quem comanda sumiu.`,
      {
        withCommands:
          'Quem comanda e a moderação podem apagar uma resposta ofensiva com `/slf hide`, remover alguém com `/slf kick` e encerrar com `/slf end`.',
        without: `Em **${labels.more}**, quem comanda pode apagar uma resposta ofensiva com **${labels.hide}**, remover alguém ou encerrar a partida.`,
      },
      { withCommands: 'Com `/slf precedents`, quem gerencia o servidor revê as decisões que eu guardo.' },
    ],
  },
  privacy: {
    title: 'Privacidade',
    text: [
      'Guardo seu ID do Discord, nome, respostas e pontos, para a partida e seus resultados. Não leio seu chat.',
      `Em **${labels.privacy}** estão os detalhes, e você pode baixar ou apagar seus dados.`,
      { withCommands: 'Também dá para usar `/slf privacy`.' },
    ],
  },
  commands: {
    title: 'Todos os comandos',
    text: [
      {
        withCommands: 'Toque em um comando para ver o que ele faz.',
        without: 'Aqui só tem comandos quem adicionou o bot. Você joga com os botões.',
      },
    ],
  },
};

export const help: Words['help'] = {
  menu: 'Mais assuntos',
  points: [
    '⭐ **20** Solo: nenhuma outra vale',
    '✅ **10** Única: ninguém mais tem',
    '👥 **5** Repetida: mais alguém tem',
    '❌ **0** Não vale, ou em branco',
  ],
  commandGroups: {
    play: 'Jogar',
    lead: 'Comandar',
    lookBack: 'Rever',
    server: 'Servidor',
    about: 'Informações',
  },
  withoutCommands: 'Todo o resto fica em **Mais**, na mensagem da partida.',
};
