import type { Locale } from '../locale.ts';

export const listNames: Locale['listNames'] = {
  city: 'Miasto, Miasta',
  country: 'Państwo, Państwa, Kraj, Kraje',
  river: 'Rzeka, Rzeki',
  name: 'Imię, Imiona',
  animal: 'Zwierzę, Zwierzęta',
  profession: 'Zawód, Zawody',
  capital: 'Stolica, Stolice',
  language: 'Język, Języki',
  girl: 'Imię żeńskie, Imiona żeńskie, Imię damskie',
  boy: 'Imię męskie, Imiona męskie',
  bird: 'Ptak, Ptaki',
  mammal: 'Ssak, Ssaki',
  fruit: 'Owoc, Owoce',
  produce: 'Owoc lub warzywo, Warzywo lub owoc, Owoce i warzywa, Owoc/Warzywo',
  plant: 'Roślina, Rośliny',
  colour: 'Kolor, Kolory',
  object: 'Rzecz, Rzeczy, Przedmiot, Przedmioty',
};
