/** The stories' letters and entries. A Russian game draws only Cyrillic letters, so the English ones cannot serve. */
const PAIRS = `M М, S С, Moscow Москва, Moskva Маскау, Mordor Мордор, Manchester Манчестер, Madrid Мадрид,
  Melbourne Мельбурн, Milan Милан, Munich Мюнхен, Miami Майами, Montreal Монреаль, Mumbai Мумбаи,
  Marseille Марсель, Minsk Минск, Mexico Мексика, Malta Мальта, Mali Мали, Marocco Мароко, Monaco Монако,
  Mongolia Монголия, Malaysia Малайзия, Madagascar Мадагаскар, Mississippi Миссисипи, Mekong Меконг, Nile Нил,
  Missouri Миссури, Main Майн, Mosel Мозель, Mumpitz Мура, Maria Мария, Max Макс, Maximilian Максимилиан,
  Michael Михаил, Mia Мия, Moritz Мирон, Martin Мартин, Mona Марина, Milo Мила, Maya Майя, Mark Марк,
  Molly Маргарита, Mabel Марфа, Mats Матвей, Marilyn Мэрилин, Monroe Монро, Mickey Микки, Mouse Маус,
  Moose Морж, Monkey Мартышка, Mole Медведь, Meerkat Муравьед, Mosquito Москит, Marmot Муха, Mammoth Мамонт,
  Mongoose Мангуст, Moth Моль, Mule Мул, Minotaur Минотавр, Miner Маляр, Mechanic Механик, Manager Менеджер,
  Musician Музыкант, Magician Маг, Midwife Медсестра, Model Модель, Mayor Мэр, Metropolis Метрополис,
  Magic Магия, Mud Мусор`;

const RUSSIAN = new Map([
  ...PAIRS.split(/,\s+/).map((pair): [string, string] => [pair.split(' ')[0], pair.split(' ')[1]]),
  ['My dog ate it', 'Метро закрыли'],
]);

export function inRussian(text: string) {
  return RUSSIAN.get(text) ?? text.replace(/[A-Za-z]+/g, (word) => RUSSIAN.get(word) ?? word);
}
