import type { Locale } from '../locale.ts';

export const listNames: Locale['listNames'] = {
  city: 'Ville, Villes',
  country: 'Pays',
  river:
    'Fleuve ou rivière, Rivière ou fleuve, Fleuve/Rivière, Cours d’eau, Fleuve, Fleuves, Rivière, Rivières',
  name: 'Prénom, Prénoms',
  animal: 'Animal, Animaux',
  profession: 'Métier, Métiers, Profession, Professions',
  capital: 'Capitale, Capitales',
  language: 'Langue, Langues',
  girl: 'Prénom féminin, Prénom de fille, Prénom fille',
  boy: 'Prénom masculin, Prénom de garçon, Prénom garçon',
  bird: 'Oiseau, Oiseaux',
  mammal: 'Mammifère, Mammifères',
  fruit: 'Fruit, Fruits',
  produce: 'Fruit ou légume, Fruits ou légumes, Fruits et légumes, Fruit/Légume',
  colour: 'Couleur, Couleurs',
};
