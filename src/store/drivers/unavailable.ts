const SQLSTATES = [
  '08...', // connection exceptions, PgBouncer's among them
  '53...', // out of disk, memory or connections
  '57P0[1235]', // shutting down, crashed, starting up, idle session ended
  '57014', // statement timed out
  '55P03', // lock timed out
  '25P0[34]', // transaction timed out
  '25006', // read-only, as during a failover
  '40001', // serialization failure
  '40P01', // deadlock
];
const UNAVAILABLE = new RegExp(`^(${SQLSTATES.join('|')})$`);

const DRIVER_CODES = new Set([
  'CONNECTION_CLOSED',
  'CONNECTION_DESTROYED',
  'CONNECTION_ENDED',
  'CONNECT_TIMEOUT',
  'QUEUE_TIMEOUT',
  'CANCEL_UNANSWERED',
]);

const NETWORK_CODES = new Set([
  'ECONNREFUSED',
  'ECONNRESET',
  'ECONNABORTED',
  'EPIPE',
  'ETIMEDOUT',
  'EHOSTUNREACH',
  'EHOSTDOWN',
  'ENETUNREACH',
  'ENETDOWN',
  'EADDRNOTAVAIL',
  'ENOTFOUND',
  'EAI_AGAIN',
]);

/**
 * Whether an error from a database call means "away or too busy, try again". The write may still have taken
 * effect, if only the answer to its commit was lost. Network errors look the same whoever threw them.
 */
export function isUnavailable(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const code = 'code' in error && typeof error.code === 'string' ? error.code : '';
  // A server that stops removes its Unix socket.
  const socketGone = code === 'ENOENT' && 'syscall' in error && error.syscall === 'connect';
  const known = UNAVAILABLE.test(code) || DRIVER_CODES.has(code) || NETWORK_CODES.has(code);
  return known || socketGone || isUnavailable(error.cause);
}
