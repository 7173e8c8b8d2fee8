/** What the build tells the service worker. */
export interface Release {
  /** A hash of every file. */
  version: string;
  /** The page's script. */
  entry: string;
  /** Everything but the page. */
  files: ReleaseFile[];
}

export interface ReleaseFile {
  path: string;
  integrity: string;
  /** Whether the first game can do without it. */
  later: boolean;
}
