import type { Locale } from '../locale.ts';

export const listNames: Locale['listNames'] = {
  city: 'Ciudad, Ciudades',
  country: 'País, Países',
  place: 'País o ciudad, Ciudad o país, País/Ciudad, Ciudad/País, Países o ciudades',
  river: 'Río, Ríos',
  name: 'Nombre, Nombres, Nombre de pila, Nombre de persona',
  surname: 'Apellido, Apellidos',
  animal: 'Animal, Animales',
  profession: 'Profesión, Profesiones, Oficio, Oficios, Profesión u oficio, Trabajo',
  capital: 'Capital, Capitales',
  language: 'Idioma, Idiomas, Lengua, Lenguas',
  girl: 'Nombre de mujer, Nombre de chica, Nombre de niña, Nombre femenino',
  boy: 'Nombre de hombre, Nombre de chico, Nombre de niño, Nombre masculino',
  bird: 'Ave, Aves, Pájaro, Pájaros',
  mammal: 'Mamífero, Mamíferos',
  fruit: 'Fruta, Frutas',
  produce: 'Fruta o verdura, Frutas o verduras, Frutas y verduras, Fruta/Verdura',
  colour: 'Color, Colores',
  object: 'Cosa, Cosas, Objeto, Objetos',
};
