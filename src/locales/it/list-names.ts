import type { Locale } from '../locale.ts';

export const listNames: Locale['listNames'] = {
  city: 'Città',
  country: 'Nazione, Nazioni, Stato, Stati, Paese, Paesi',
  river: 'Fiume, Fiumi',
  name: 'Nome, Nomi, Nome di persona, Nomi di persona',
  animal: 'Animale, Animali',
  profession: 'Mestiere, Mestieri, Professione, Professioni, Lavoro, Lavori',
  capital: 'Capitale, Capitali',
  language: 'Lingua, Lingue',
  girl: 'Nome femminile, Nomi femminili, Nome di donna',
  boy: 'Nome maschile, Nomi maschili, Nome di uomo',
  bird: 'Uccello, Uccelli',
  mammal: 'Mammifero, Mammiferi',
  fruit: 'Frutta, Frutto, Frutti',
  produce: 'Frutta o verdura, Frutta e verdura, Frutta/Verdura',
  colour: 'Colore, Colori',
  object: 'Cosa, Cose, Oggetto, Oggetti',
};
