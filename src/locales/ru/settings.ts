import type { Words } from '../words.ts';
import { counted } from './counted.ts';

const secondsOf = (count: number): string => counted(count, 'секунда', 'секунды', 'секунд');

export const settings: Words['settings'] = {
  title: 'Настройки',
  hint: 'Изменения действуют сразу.',
  packMenu: 'Категории: выбери набор',
  ownPackMenu: 'Сохранённые наборы',
  surprise: 'Сюрприз',
  surpriseHint: 'Шесть случайных категорий из всех наборов',
  menu: {
    rounds: 'Раунды',
    timeout: 'Лимит времени',
    grace: 'Отсрочка',
    scoring: 'Проверка',
    language: 'Язык',
    form: 'Форма',
    points: 'Очки',
    fresh: 'Новые категории',
    teams: 'Команды',
    computers: 'Компьютеры',
    level: 'Уровень',
    host: 'Твоя роль',
    private: 'Кто может войти',
  },
  timeout: (seconds) => `${secondsOf(seconds)} на ответы`,
  noTimeout: 'Без лимита времени',
  grace: (seconds) => (seconds === 0 ? 'Без отсрочки после стопа' : `${secondsOf(seconds)} после стопа`),
  scoring: { silent: 'Тайная проверка', table: 'Проверка вслух' },
  form: { box: 'Одна форма с общим полем', pages: 'Каждой категории своё поле' },
  scoringHint: {
    silent: 'Каждый проверяет сам, а споры решает ведущий',
    table: 'Все листки открыты. Обсудите и отметьте свои ответы',
  },
  formHint: {
    box: 'Если категорий больше пяти, последние делят одно поле. Быстрее всего',
    pages: 'Если категорий больше пяти, форм будет несколько',
  },
  host: { false: 'Я тоже играю', true: 'Я веду, но не играю' },
  initiatorRole: { false: 'Ведущий тоже играет', true: 'Ведущий не играет' },
  private: { false: 'Войти может любой', true: 'Только по приглашению' },
  field: {
    categories: 'Категории',
    letters: 'Буквы',
    rounds: 'Раунды',
    timeout: 'Лимит времени в секундах',
    grace: 'Отсрочка в секундах',
    name: 'Название',
    answers: 'Ответы',
  },
  answersHint: (most) => `Необязательно. По одной категории в строке. До ${most} символов`,
  answersExample: 'Фрукт: яблоко, груша, вишня\nЖивотное: кошка, собака',
  categoriesHint: 'По одной в строке или через запятую',
  timeoutHint: 'Оставь пустым, если лимита нет',
  graceHint: 'Время на отправку открытой формы после стопа',
  defaultsSaved: '✔️ Новые игры здесь будут начинаться с этими настройками.',
  mailsVoid: (mails) =>
    `⚠️ По старому ID игры больше не войти, а он указан в ${counted(mails, 'письме', 'письмах', 'письмах')}.`,
  mailsMaybeVoid: (mails) =>
    `⚠️ Письма, отправленные, пока войти мог любой, больше не действуют. Их не больше ${mails}.`,
  inviteAgain: 'Адресов я не храню. Тех, кто ещё не вошёл, позови снова: `/slf invite emails:`.',
  mailsLeft: (mails) =>
    `Эта игра может отправить ещё ${counted(mails, 'письмо', 'письма', 'писем')}, поэтому остальным передай новый ID лично.`,
  replaceQuestion: (name, categories) =>
    `Набор **${name}** уже есть: ${categories}\n**Заменить его этим?** Чтобы оставить оба, выбери другое название.`,
  packsTitle: '### Сохранённые наборы',
  noPacks: 'Пока нет. Сохранённый набор появится под кнопкой **Настройки** и в `/slf create pack:`.',
  pack: (name, categories) => `**${name}** · ${counted(categories, 'категория', 'категории', 'категорий')}`,
  answers: (count) => counted(count, 'ответ', 'ответа', 'ответов'),
  answersSaved: (counts) => `✔️ Ответы сохранены: ${counts}`,
  editMenu: 'Изменить набор',
  deleteMenu: 'Удалить набор',
  deleted: (name) => `Набор **${name}** удалён. В нём были категории:`,
  deletedWithAnswers: (name) => `Набор **${name}** удалён. Чтобы вернуть его, открой форму и отправь её.`,
  defaultsTitle: '### Настройки по умолчанию',
  noDefaults:
    'Обычные. Чтобы их изменить, открой игру и нажми **Настройки**, **Ещё настройки**, **Сохранить для сервера**.',
};
