import type { Language } from '../language.ts';

/** One name in every language. */
export type Named = Record<Language, string>;

export interface Pack {
  id: string;
  name: Named;
  categories: Named[];
}

function pack(id: string, [en, de]: [string, string], categories: [string, string][]): Pack {
  return { id, name: { en, de }, categories: categories.map((names) => ({ en: names[0], de: names[1] })) };
}

export const CLASSIC = pack(
  'classic',
  ['Classic', 'Klassisch'],
  [
    ['City', 'Stadt'],
    ['Country', 'Land'],
    ['River', 'Fluss'],
    ['Name', 'Name'],
    ['Animal', 'Tier'],
    ['Profession', 'Beruf'],
  ],
);

/** With the surprise, they fill one menu of 25. Their ids are public interface. */
export const PACKS: readonly Pack[] = [
  CLASSIC,
  pack(
    'easy',
    ['Easy', 'Leicht'],
    [
      ['Food', 'Essen'],
      ['Girl’s name', 'Mädchenname'],
      ['Boy’s name', 'Jungenname'],
      ['Object', 'Gegenstand'],
      ['Verb', 'Verb'],
      ['Adjective', 'Adjektiv'],
    ],
  ),
  pack(
    'geography',
    ['Geography', 'Erdkunde'],
    [
      ['Capital', 'Hauptstadt'],
      ['Island', 'Insel'],
      ['Mountain or range', 'Berg oder Gebirge'],
      ['Lake or sea', 'See oder Meer'],
      ['Language', 'Sprache'],
      ['State or region', 'Region oder Bundesland'],
      ['City in Europe', 'Stadt in Europa'],
    ],
  ),
  pack(
    'food',
    ['Food', 'Essen und Trinken'],
    [
      ['Fruit or vegetable', 'Obst oder Gemüse'],
      ['Dish', 'Gericht'],
      ['Drink', 'Getränk'],
      ['Sweet', 'Süßigkeit'],
      ['Herb or spice', 'Kraut oder Gewürz'],
      ['Pizza topping', 'Pizzabelag'],
      ['In the fridge', 'Im Kühlschrank'],
    ],
  ),
  pack(
    'pop',
    ['Pop culture', 'Popkultur'],
    [
      ['Film', 'Film'],
      ['TV series', 'Serie'],
      ['Band', 'Band'],
      ['Song', 'Lied'],
      ['Celebrity', 'Promi'],
      ['Brand', 'Marke'],
      ['Video game', 'Videospiel'],
    ],
  ),
  pack(
    'party',
    ['Party', 'Party'],
    [
      ['Excuse for being late', 'Ausrede fürs Zuspätkommen'],
      ['Reason to break up', 'Trennungsgrund'],
      ['Fancy dress', 'Verkleidung'],
      ['Pet name for a partner', 'Kosename'],
      ['Bad present', 'Schlechtes Geschenk'],
      ['Reason to celebrate', 'Grund zum Feiern'],
      ['Hangover cure', 'Hilft gegen Kater'],
    ],
  ),
  pack(
    'nature',
    ['Nature', 'Natur'],
    [
      ['Plant', 'Pflanze'],
      ['Bird', 'Vogel'],
      ['Mammal', 'Säugetier'],
      ['Lives in water', 'Lebt im Wasser'],
      ['In the forest', 'Im Wald'],
      ['Weather word', 'Wetterwort'],
      ['Flower or tree', 'Blume oder Baum'],
    ],
  ),
  pack(
    'kids',
    ['For children', 'Für Kinder'],
    [
      ['Toy', 'Spielzeug'],
      ['At the zoo', 'Im Zoo'],
      ['Cartoon character', 'Zeichentrickfigur'],
      ['In a fairy tale', 'Im Märchen'],
      ['Name for a pet', 'Haustiername'],
      ['On the playground', 'Auf dem Spielplatz'],
    ],
  ),
  pack(
    'home',
    ['At home', 'Zu Hause'],
    [
      ['In the kitchen', 'In der Küche'],
      ['In the bathroom', 'Im Bad'],
      ['Furniture or decor', 'Möbel oder Deko'],
      ['In the garden', 'Im Garten'],
      ['Chore', 'Hausarbeit'],
      ['In the cellar', 'Im Keller'],
      ['Has a plug', 'Hat einen Stecker'],
    ],
  ),
  pack(
    'sport',
    ['Sport', 'Sport'],
    [
      ['Sport', 'Sportart'],
      ['Athlete', 'Sportstar'],
      ['Team or club', 'Verein'],
      ['Sports gear', 'Sportausrüstung'],
      ['Footballer', 'Fußballprofi'],
      ['In the stadium', 'Im Stadion'],
    ],
  ),
  pack(
    'travel',
    ['Travel', 'Reisen'],
    [
      ['Holiday destination', 'Urlaubsziel'],
      ['In the suitcase', 'Im Koffer'],
      ['Landmark', 'Sehenswürdigkeit'],
      ['Vehicle', 'Fahrzeug'],
      ['At the beach', 'Am Strand'],
      ['Souvenir', 'Souvenir'],
      ['At the airport', 'Am Flughafen'],
    ],
  ),
  pack(
    'music',
    ['Music', 'Musik'],
    [
      ['Instrument', 'Instrument'],
      ['Singer', 'Sänger oder Sängerin'],
      ['Music style or dance', 'Musikstil oder Tanz'],
      ['Composer', 'Komponist'],
      ['Album', 'Album'],
      ['At a festival', 'Auf dem Festival'],
    ],
  ),
  pack(
    'screen',
    ['Film and TV', 'Film und Fernsehen'],
    [
      ['Actor', 'Filmstar'],
      ['Villain', 'Bösewicht'],
      ['Film character', 'Filmfigur'],
      ['Director', 'Regisseur'],
      ['TV show', 'Fernsehsendung'],
      ['Animated film', 'Animationsfilm'],
      ['Film prop', 'Requisite'],
    ],
  ),
  pack(
    'books',
    ['Books', 'Bücher'],
    [
      ['Author', 'Autor oder Autorin'],
      ['Book title', 'Buchtitel'],
      ['Character in a book', 'Romanfigur'],
      ['Fictional place', 'Erfundener Ort'],
      ['Newspaper or magazine', 'Zeitung oder Zeitschrift'],
      ['Word in a love letter', 'Wort im Liebesbrief'],
    ],
  ),
  pack(
    'school',
    ['School', 'Schule'],
    [
      ['Subject to study', 'Schul- oder Studienfach'],
      ['In the classroom', 'Im Klassenzimmer'],
      ['Maths word', 'Mathebegriff'],
      ['Foreign word', 'Fremdwort'],
      ['Reason for detention', 'Grund zum Nachsitzen'],
      ['On a school trip', 'Auf Klassenfahrt'],
    ],
  ),
  pack(
    'science',
    ['Science', 'Wissenschaft'],
    [
      ['Chemical element', 'Chemisches Element'],
      ['Scientist', 'Forscher oder Forscherin'],
      ['Invention', 'Erfindung'],
      ['In space', 'Im Weltall'],
      ['Unit of measure', 'Maßeinheit'],
      ['Material', 'Material'],
      ['In the lab', 'Im Labor'],
    ],
  ),
  pack(
    'history',
    ['History', 'Geschichte'],
    [
      ['Historical figure', 'Historische Person'],
      ['God or goddess', 'Gott oder Göttin'],
      ['Ruler', 'Herrscher oder Herrscherin'],
      ['People or empire', 'Volk oder Reich'],
      ['In the Middle Ages', 'Im Mittelalter'],
      ['In a museum', 'Im Museum'],
    ],
  ),
  pack(
    'body',
    ['Body and mind', 'Körper und Seele'],
    [
      ['Body part', 'Körperteil'],
      ['Illness', 'Krankheit'],
      ['Feeling', 'Gefühl'],
      ['Character trait', 'Charakterzug'],
      ['At the doctor’s', 'Beim Arzt'],
      ['Good for you', 'Tut gut'],
      ['Something to be afraid of', 'Macht Angst'],
    ],
  ),
  pack(
    'work',
    ['At work', 'Im Büro'],
    [
      ['In the office', 'Auf dem Schreibtisch'],
      ['Company', 'Firma'],
      ['Buzzword', 'Modewort'],
      ['Reason to quit', 'Kündigungsgrund'],
      ['Tool', 'Werkzeug'],
      ['Side job', 'Nebenjob'],
    ],
  ),
  pack(
    'tech',
    ['Tech and games', 'Technik und Spiele'],
    [
      ['App or website', 'App oder Website'],
      ['Computer word', 'Computerbegriff'],
      ['Board or card game', 'Brett- oder Kartenspiel'],
      ['Game character', 'Spielfigur'],
      ['Car make or model', 'Automarke oder Modell'],
      ['Emoji', 'Emoji'],
      ['Gadget', 'Technisches Gerät'],
    ],
  ),
  pack(
    'fantasy',
    ['Fantasy', 'Fantasy'],
    [
      ['Mythical creature', 'Fabelwesen'],
      ['Superhero', 'Superheld'],
      ['Superpower', 'Superkraft'],
      ['Weapon', 'Waffe'],
      ['Potion ingredient', 'Zutat im Zaubertrank'],
      ['In a castle', 'In der Burg'],
    ],
  ),
  pack(
    'crime',
    ['Crime story', 'Krimi'],
    [
      ['Crime', 'Verbrechen'],
      ['Motive', 'Tatmotiv'],
      ['Hiding place', 'Versteck'],
      ['Loot', 'Beute'],
      ['Clue', 'Spur am Tatort'],
      ['Detective or crook', 'Detektiv oder Ganove'],
    ],
  ),
  pack(
    'town',
    ['In town', 'In der Stadt'],
    [
      ['Shop', 'Geschäft'],
      ['Building', 'Gebäude'],
      ['Clothing', 'Kleidungsstück'],
      ['Colour', 'Farbe'],
      ['Hobby', 'Hobby'],
      ['In the supermarket', 'Im Supermarkt'],
      ['Surname', 'Nachname'],
    ],
  ),
  pack(
    'things',
    ['Things that are …', 'Etwas, das …'],
    [
      ['Something round', 'Etwas Rundes'],
      ['Something loud', 'Etwas Lautes'],
      ['Something cold', 'Etwas Kaltes'],
      ['Something fragrant', 'Etwas Duftendes'],
      ['Something that flies', 'Etwas Fliegendes'],
      ['Something expensive', 'Etwas Teures'],
      ['Something soft', 'Etwas Weiches'],
    ],
  ),
];
