import type { Zone } from './calendar.ts';

/**
 * What people call the zones that are asked for most, besides the city in the zone's own name: that city in the
 * bot's languages, other large cities, and abbreviations. An abbreviation stands for the place, so it follows summer
 * time. A name in two rows is ambiguous. Suggestions keep this order.
 */
export const ZONE_NAMES: Record<Zone, string> = {
  'Europe/Berlin':
    'Berlino, Berlim, Берлин, Hamburg, München, Munich, Köln, Cologne, Frankfurt, Stuttgart, Düsseldorf, Leipzig, Dresden, CET, CEST, MEZ, MESZ, HNEC, Central European',
  'Europe/London':
    'Londres, Londra, Londyn, Лондон, Manchester, Edinburgh, Glasgow, England, Scotland, Wales, UK, BST',
  'Europe/Paris': 'Parigi, Paryż, Париж, Lyon, Marseille, Toulouse',
  'Europe/Madrid': 'Madryt, Madri, Мадрид, Barcelona, Sevilla, Valencia, Bilbao',
  'Europe/Rome': 'Rom, Roma, Rzym, Рим, Milan, Milano, Mailand, Napoli, Torino',
  'Europe/Warsaw':
    'Warschau, Varsovia, Varsovie, Varsavia, Warszawa, Варшава, Kraków, Wrocław, Gdańsk, Poznań, Łódź',
  'Europe/Lisbon': 'Lissabon, Lisboa, Lisbonne, Lisbona, Lizbona, Лиссабон, Porto, WET, WEST',
  'Europe/Moscow':
    'Moskau, Moscú, Moscou, Mosca, Moskwa, Moscovo, Moskva, Москва, Санкт-Петербург, Петербург, Питер, Казань, Saint Petersburg, St Petersburg, MSK, МСК',
  'America/New_York':
    'Nueva York, Nowy Jork, Nova York, Nova Iorque, Нью-Йорк, NYC, Washington DC, Boston, Miami, Atlanta, Philadelphia, ET, EST, EDT, Eastern',
  'America/Chicago': 'Чикаго, Houston, Dallas, Austin, CT, CST, CDT, Central',
  'America/Denver': 'Денвер, Salt Lake City, MT, MST, MDT, Mountain',
  'America/Los_Angeles':
    'Лос-Анджелес, LA, San Francisco, Seattle, San Diego, Las Vegas, California, PT, PST, PDT, Pacific',
  'America/Sao_Paulo':
    'San Pablo, San Paolo, Сан-Паулу, Brasília, Rio, Rio de Janeiro, Belo Horizonte, Curitiba, Porto Alegre, BRT',
  'America/Mexico_City':
    'Mexiko-Stadt, Ciudad de México, Città del Messico, Cidade do México, Мехико, CDMX, Guadalajara',
  'America/Argentina/Buenos_Aires': 'Буэнос-Айрес, ART',
  'Europe/Vienna': 'Wien, Viena, Vienne, Wiedeń, Вена, Graz, Salzburg',
  'Europe/Zurich': 'Zúrich, Zurigo, Zurych, Zurique, Цюрих, Bern, Basel, Genf, Genève, Geneva',
  'Europe/Kyiv': 'Kiew, Kijów, Киев, Київ, Lviv, Ukraine, Ucrania, Ucraina, Ukraina, Украина, Україна',
  'Asia/Kolkata':
    'Kalkutta, Calcuta, Kalkuta, Калькутта, Delhi, New Delhi, Дели, Mumbai, Bengaluru, Bangalore, IST',
  'Asia/Tokyo': 'Tokio, Tóquio, Токио, Osaka, JST',
  'Australia/Sydney': 'Сидней, Canberra, AEST, AEDT',
  UTC: 'GMT, Z, Zulu, Greenwich',
  'Europe/Amsterdam': 'Амстердам, Rotterdam',
  'Europe/Athens': 'Athen, Atenas, Athènes, Atene, Ateny, Афины, EET, EEST, OEZ',
  'Europe/Belgrade': 'Belgrad, Belgrado, Beograd, Белград',
  'Europe/Brussels': 'Brüssel, Bruselas, Bruxelles, Bruksela, Bruxelas, Брюссель',
  'Europe/Bucharest': 'Bukarest, Bucarest, Bukareszt, Bucareste, București, Бухарест',
  'Europe/Budapest': 'Budapeszt, Budapeste, Будапешт',
  'Europe/Chisinau': 'Кишинёв',
  'Europe/Copenhagen': 'Kopenhagen, Copenhague, Copenaghen, Kopenhaga, København, Копенгаген',
  'Europe/Dublin': 'Dublino, Dublim, Дублин, IST',
  'Europe/Helsinki': 'Helsínquia, Хельсинки',
  'Europe/Istanbul': 'Estambul, Stambuł, Istambul, Стамбул, Ankara',
  'Europe/Kaliningrad': 'Калининград',
  'Europe/Luxembourg': 'Luxemburg, Lussemburgo, Люксембург',
  'Europe/Minsk': 'Минск',
  'Europe/Oslo': 'Осло',
  'Europe/Prague': 'Prag, Praga, Praha, Прага',
  'Europe/Riga': 'Ryga, Рига',
  'Europe/Samara': 'Самара',
  'Europe/Stockholm': 'Estocolmo, Stoccolma, Sztokholm, Стокгольм',
  'Europe/Tallinn': 'Таллин',
  'Europe/Vilnius': 'Wilno, Вильнюс',
  'Atlantic/Azores': 'Açores, Azoren',
  'Atlantic/Canary': 'Canarias, Islas Canarias, Kanaren, Las Palmas, Tenerife',
  'Africa/Algiers': 'Alger, Argel, Algier',
  'Africa/Cairo': 'Kairo, El Cairo, Le Caire, Il Cairo, Kair, Каир',
  'Africa/Johannesburg': 'Cape Town, Kapstadt, SAST',
  'America/Anchorage': 'Alaska, AKST',
  'America/Bogota': 'Богота, Medellín',
  'America/Halifax': 'AST, ADT',
  'America/Havana': 'La Habana, Havanna, Гавана',
  'America/Manaus': 'Amazonas',
  'America/Phoenix': 'Arizona, MST',
  'America/Santiago': 'Santiago de Chile',
  'America/Toronto': 'Торонто, Montréal, Ottawa, Québec',
  'America/Vancouver': 'Ванкувер',
  'Asia/Almaty': 'Алматы, Алма-Ата, Астана, Astana',
  'Asia/Baku': 'Баку',
  'Asia/Bangkok': 'Бангкок, Hanoi',
  'Asia/Bishkek': 'Бишкек',
  'Asia/Dubai': 'Дубай, Abu Dhabi',
  'Asia/Irkutsk': 'Иркутск',
  'Asia/Jerusalem': 'Иерусалим, Tel Aviv, IST',
  'Asia/Kamchatka': 'Камчатка',
  'Asia/Krasnoyarsk': 'Красноярск',
  'Asia/Magadan': 'Магадан',
  'Asia/Novosibirsk': 'Новосибирск',
  'Asia/Omsk': 'Омск',
  'Asia/Riyadh': 'Riad, AST',
  'Asia/Seoul': 'Seúl, Сеул, KST',
  'Asia/Shanghai': 'Шанхай, Beijing, Peking, Pekín, Pechino, Pequim, Пекин, CST',
  'Asia/Singapore': 'Singapur, Singapour, Сингапур, SGT',
  'Asia/Tashkent': 'Ташкент',
  'Asia/Tbilisi': 'Tiflis, Тбилиси',
  'Asia/Vladivostok': 'Владивосток',
  'Asia/Yakutsk': 'Якутск',
  'Asia/Yekaterinburg': 'Jekaterinburg, Екатеринбург, Челябинск, Пермь, Уфа',
  'Asia/Yerevan': 'Ереван',
  'Australia/Brisbane': 'Queensland, AEST',
  'Australia/Perth': 'AWST',
  'Pacific/Auckland': 'Wellington, NZST, NZDT',
  'Pacific/Honolulu': 'Hawaii, HST',
};

/** Node lists these zones by names that they no longer have. */
export const RENAMED_ZONES: Record<Zone, Zone> = {
  'Africa/Asmera': 'Africa/Asmara',
  'America/Buenos_Aires': 'America/Argentina/Buenos_Aires',
  'America/Godthab': 'America/Nuuk',
  'Asia/Calcutta': 'Asia/Kolkata',
  'Asia/Katmandu': 'Asia/Kathmandu',
  'Asia/Rangoon': 'Asia/Yangon',
  'Asia/Saigon': 'Asia/Ho_Chi_Minh',
  'Atlantic/Faeroe': 'Atlantic/Faroe',
  'Europe/Kiev': 'Europe/Kyiv',
};
