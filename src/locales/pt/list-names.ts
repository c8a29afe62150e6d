import type { Locale } from '../locale.ts';

export const listNames: Locale['listNames'] = {
  city: 'Cidade, Cidades',
  country: 'País, Países',
  river: 'Rio, Rios',
  name: 'Nome, Nomes, Nome de pessoa, Nome próprio',
  animal: 'Animal, Animais, Bicho, Bichos',
  profession: 'Profissão, Profissões',
  capital: 'Capital de país, Capitais de países',
  language: 'Idioma, Idiomas, Língua, Línguas',
  girl: 'Nome feminino, Nome de mulher, Nome de menina',
  boy: 'Nome masculino, Nome de homem, Nome de menino',
  bird: 'Ave, Aves, Pássaro, Pássaros',
  mammal: 'Mamífero, Mamíferos',
  fruit: 'Fruta, Frutas',
  produce: 'Fruta ou legume, Fruta ou verdura, Frutas e legumes, Fruta/Legume',
  colour: 'Cor, Cores',
  object: 'Objeto, Objetos, Coisa, Coisas',
};
