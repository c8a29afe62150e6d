import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const season: Words['season'] = {
  title: (month) => `### Temporada · ${month}`,
  over: (month) => `### 🏆 Terminó la temporada · ${month}`,
  final: (days) => `Clasificación final tras ${counted(days, 'día', 'días')}`,
  running: (days) => `Tras ${counted(days, 'día', 'días')}. Un día cuenta cuando su resultado es definitivo.`,
  noDayYet:
    'Aún no cuenta ningún día. Una ronda diaria cuenta cuando su resultado es definitivo, si la jugaron al menos dos personas.',
  points: (points) => `**${counted(points, 'punto', 'puntos')}**`,
  details: (days, wins) =>
    `${counted(days, 'día jugado', 'días jugados')} · ${counted(wins, 'victoria', 'victorias')}`,
  howItCounts: (first, rest) =>
    `Los primeros puestos de un día dan ${first} puntos, y los demás, ${rest}. No cuentan los días con una sola persona.`,
  prize: (role) => `Quien gane la temporada recibe ${role}.`,
  roleGiven: (role) => `El primer puesto lleva ${role} hasta que termine la próxima temporada.`,
  roleNotGiven: (role) => `No pude asignar ${role}.`,
  unfitRole: (role) => `${role} no puede ser el rol de quien gane.`,
  allowRoles: 'Permíteme Gestionar roles',
  auditLog: (month) => `Temporada ${month} de la ronda diaria`,
  trouble: {
    roleGone: 'El rol ya no existe.',
    notAssignable: 'Lo gestiona Discord, así que nadie puede asignarlo.',
    hasPermissions: 'Tiene permisos que `@everyone` no tiene, y un premio no debe dar poder.',
    opensChannel: 'Un canal le da permisos propios, y un premio no debe dar poder.',
    callerMayNot: 'Necesitas Gestionar roles en este servidor para que se asigne.',
    aboveCaller: 'No está por debajo de tu rol más alto, así que tú no podrías asignarlo.',
    botAbsent: 'No soy miembro de este servidor. Un admin puede añadirme.',
    botMayNot: 'Me falta el permiso Gestionar roles.',
    aboveBot:
      'No está por debajo de mi rol más alto. Un admin puede subir el mío en Ajustes del servidor → Roles.',
    twoFactor: 'Este servidor exige la autenticación en dos pasos, y quien aloja este bot no la ha activado.',
    winnerLeft: 'Quien ganó ya no está en este servidor.',
    refused: 'Discord lo rechazó. Comprueba que tengo Gestionar roles y que mi rol está por encima de este.',
  },
};
