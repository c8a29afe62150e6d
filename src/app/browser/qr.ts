import { encode } from 'uqr';

/** The standard asks for a quiet border of four modules, where uqr would leave one. */
const BORDER = 4;

/** The rows of a QR code with its border. True is dark. */
export function qrModules(text: string): boolean[][] {
  return encode(text, { ecc: 'M', border: BORDER }).data;
}
