// Files are known by their URIs, each in one spelling.
import { URI, Utils } from "vscode-uri";

export const normal = (uri: string): string => URI.parse(uri).toString();

export const folderOf = (uri: string): string => Utils.dirname(URI.parse(uri)).toString();

export const nameOf = (uri: string): string => Utils.basename(URI.parse(uri));

/** `path` is as a game file gives it. It never leads to another host. */
export const resolve = (folder: string, path: string): string =>
  Utils.resolvePath(URI.parse(folder), path.replaceAll("\\", "/").replace(/^(?=[a-z]:\/)/i, "/")).toString();

export const isInside = (uri: string, folder: string): boolean => uri.startsWith(folder.replace(/\/?$/, "/"));

/** The folders that hold a file, the nearest first. */
export function foldersAbove(uri: string, most: number): string[] {
  const folder = folderOf(uri);
  return most === 0 || folder === uri ? [] : [folder, ...foldersAbove(folder, most - 1)];
}
