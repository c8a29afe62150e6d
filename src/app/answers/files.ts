import { readdir, readFile } from 'node:fs/promises';
import { DATA_FOLDER } from './format.ts';

export function readData(file: string): Promise<string> {
  return readFile(new URL(file, DATA_FOLDER), 'utf8');
}

/** The names of a folder's files and folders, without their extensions. */
export async function namesInFolder(folder: string): Promise<string[]> {
  const files = await readdir(new URL(folder, DATA_FOLDER));
  return files.map((file) => file.replace(/\.\w+$/, '')).sort();
}
