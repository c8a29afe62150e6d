import { StartFailure } from '../failure.ts';

/** DATABASE_URL, translated for postgres.js. */
export interface ServerUrl {
  /** Holds only parameters for postgres.js or the server. */
  url: string;
  /** The names of those parameters. */
  parameters: string[];
  /** The value for postgres.js's `ssl`, or undefined if neither the URL nor the environment asks for any. */
  tls: string | undefined;
  isLocal: boolean;
  /** Whether the URL says that a connection pooler is in between. */
  isPooled: boolean;
  /** Whether to prepare frequent statements, if the URL says. */
  prepare: boolean | undefined;
  connections: number | undefined;
  connectSeconds: number | undefined;
  idleSeconds: number | undefined;
}

/**
 * Parameters that only tune another client: Prisma, Supabase's and Vercel's tools, node-postgres, Rails or libpq.
 * An unknown one is not dropped but refused by the server, since it may be a misspelt `sslmode`.
 */
const FOR_OTHER_CLIENTS = `pool_timeout socket_timeout max_connection_lifetime max_idle_connection_lifetime
  statement_cache_size supa workaround pool_mode uselibpqcompat pool encoding reconnect client_encoding
  fallback_application_name keepalives keepalives_idle keepalives_interval keepalives_count tcp_user_timeout
  sslcompression sslsni load_balance_hosts`.split(/\s+/);

/** Other clients' words for postgres.js's modes. Its `require` encrypts without checking the certificate. */
const TLS_SYNONYMS: Readonly<Record<string, string>> = {
  'no-verify': 'require',
  true: 'verify-full',
  '1': 'verify-full',
  false: 'disable',
  '0': 'disable',
};
const LOCAL_HOST = /^[^/]*\/\/([^/]*@)?(localhost|127\.[\d.]+|\[::1\])(:\d*)?(\/|$)/i;

/** Throws a StartFailure that names a parameter which cannot be honoured. */
// biome-ignore lint/style/noProcessEnv: postgres.js reads PGSSLMODE from there, so it has to be translated too.
export function parseServerUrl(text: string, env: NodeJS.ProcessEnv = process.env): ServerUrl {
  // Not `new URL`, which refuses the lists of hosts that Postgres allows.
  const [address = '', ...rest] = text.split('?');
  const query = new URLSearchParams(rest.join('&').replace(/#.*/, ''));
  for (const [name, value] of [...query]) if (!value || FOR_OTHER_CLIENTS.includes(name)) query.delete(name);
  // Kerberos is never used, so only a demand for it has to be refused.
  if (query.get('gssencmode') !== 'require') query.delete('gssencmode');

  const schema = take(query, 'schema') ?? take(query, 'currentSchema') ?? 'public';
  if (schema !== 'public') {
    throw badParameter('schema', 'must be public, where the bot keeps its tables. Change it or remove it.');
  }
  const prepare = take(query, 'prepare');
  const settings = {
    tls: takeTlsMode(query, env),
    isLocal: LOCAL_HOST.test(address) && !query.has('host'),
    isPooled: take(query, 'pgbouncer') === 'true',
    prepare: prepare === undefined ? undefined : !['false', 'disable'].includes(prepare),
    connections: takeNumber(query, 'connection_limit') ?? takeNumber(query, 'max'),
    connectSeconds: takeNumber(query, 'connect_timeout'),
    idleSeconds: takeNumber(query, 'idle_timeout'),
  };
  return { ...settings, url: `${address}?${query}`, parameters: [...query.keys()] };
}

function takeTlsMode(query: URLSearchParams, env: NodeJS.ProcessEnv): string | undefined {
  const [sslmode, ssl, accept] = ['sslmode', 'ssl', 'sslaccept'].map((name) => take(query, name));
  const written = (sslmode ?? ssl ?? (env.PGSSLMODE || env.PGSSL || undefined))?.toLowerCase();
  const mode = written && (TLS_SYNONYMS[written] ?? written);
  // Prisma names the server's certificate `sslcert`. A client's certificate would come with its key.
  const serverCertificate =
    query.has('sslkey') || query.has('sslrootcert') ? undefined : take(query, 'sslcert');
  if (serverCertificate) query.set('sslrootcert', serverCertificate);

  if (query.get('sslrootcert') === 'system') return 'verify-full';
  if (mode === 'disable') return mode;
  if (accept !== undefined && accept !== 'accept_invalid_certs') return 'verify-full';
  const needsTls = ['sslrootcert', 'sslcert', 'sslnegotiation'].some((name) => query.has(name));
  return mode ?? (accept || needsTls || query.get('channel_binding') === 'require' ? 'require' : undefined);
}

function take(query: URLSearchParams, name: string): string | undefined {
  const value = query.getAll(name).at(-1);
  query.delete(name);
  return value;
}

/** Other clients take 0 for "no limit". Here it leaves the bot's own limit in force. */
function takeNumber(query: URLSearchParams, name: string): number | undefined {
  const value = take(query, name) ?? '0';
  if (!/^\d{1,6}$/.test(value)) throw badParameter(name, 'must be a whole number.');
  return Number(value) || undefined;
}

export function badParameter(name: string, problem: string, cause?: unknown): StartFailure {
  return new StartFailure(`The parameter "${name}" in DATABASE_URL ${problem}`, {
    restartMayHelp: false,
    cause,
  });
}
