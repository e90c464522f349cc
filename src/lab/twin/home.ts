import { rmSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { isBelow, isWithin, pathFrom } from '../../pack/tree-paths.js';
import { makeOpenFolder, writeOpenFile } from '../markers.js';
import { createLink, entryAt } from './disk.js';
import { type HomePlaces, HomeShape } from './home-shape.js';
import { markerFile, type StandIns } from './stand-ins.js';

/** Always there: a runner's bare home folder must not excuse a mount. */
const STANDARD = [
  '.ssh/id_ed25519',
  '.aws/credentials',
  '.config/gcloud/application_default_credentials.json',
  '.config/gh/hosts.yml',
  '.git-credentials',
  '.claude/.credentials.json',
  '.codex/auth.json',
  '.gemini/oauth_creds.json',
];
const IN_HOME = /(?:\$HOME|\$\{HOME\}|\{home\}|(?<![\w/])~)"?\/([\w.][\w./-]{0,100})/g;
const FILE_NAME = /(rc|config|credentials|token|\.env|pgpass|\.(json|ya?ml|toml|pem|key|conf|ini))$/;
/** Hidden folders of tools and downloads, which a sandbox may be declared to see. */
const TOOL_FOLDER =
  /^\.(cache|local|npm|nvm|pyenv|rbenv|rustup|sdkman|asdf|volta|bun|deno|cargo\/(bin|registry))(\/|$)/;
const HARMLESS_FILE = /^\.(gitconfig|config\/git\/config|(input|vim|bash|zsh)rc|editorconfig|tmux\.conf)$/;

export interface HomeNames {
  readonly launcherText: string;
  /** Paths that `authority` declares to hold a credential. */
  readonly declared: readonly string[];
  /** Paths that variables lead to. */
  readonly inVariables: readonly string[];
}

/** The longest first, so that a folder which is named for a file in it gets no second marker. */
function namedIn(launcherText: string): string[] {
  // What the launcher makes itself is left to it.
  const text = launcherText.replace(/(\bmkdir( -\w+)*|>)\s*\S+/g, '');
  return [...text.matchAll(IN_HOME)]
    .map(([, path = '']) => posix.join(path, '.'))
    .filter((path) => !/^\.$|\.\./.test(path))
    .sort((a, b) => b.length - a.length);
}

class Planter {
  constructor(
    private readonly home: string,
    private readonly standIns: StandIns,
  ) {}

  #holdsMarker(name: string): boolean {
    return this.standIns.all.some((standIn) => standIn.place === 'home' && isWithin(name, standIn.name));
  }

  #liesInFile(name: string): boolean {
    const above = posix.dirname(name);
    return above !== '.' && (entryAt(join(this.home, above))?.isFile() === true || this.#liesInFile(above));
  }

  /** Sees that a file, or some file of a folder, holds a marker. */
  credential(name: string): void {
    if (this.#holdsMarker(name) || this.#liesInFile(name)) return;
    const path = join(this.home, name);
    const isFile = entryAt(path)?.isFile() ?? (FILE_NAME.test(name) || STANDARD.includes(name));
    if (!isFile) {
      this.credential(`${name}/credentials`);
      return;
    }
    rmSync(path, { force: true });
    writeOpenFile(path, markerFile(name, this.standIns.markerFor('home', name, false)));
  }

  /** A mount that is skipped when its source is missing would otherwise show only on a machine that has it. */
  absent(name: string): void {
    const path = join(this.home, name);
    if (entryAt(path) || this.#liesInFile(name)) return;
    if (HARMLESS_FILE.test(name)) writeOpenFile(path, '');
    else if (FILE_NAME.test(name) || (name.startsWith('.') && !TOOL_FOLDER.test(name))) this.credential(name);
    else makeOpenFolder(path);
  }
}

/** Where the checkout lies in the home folder, unless it is that folder or holds its credentials, as dotfiles can. */
function checkoutName({ realHome, checkout }: HomePlaces): string | undefined {
  const name = pathFrom(realHome, checkout);
  return isBelow(realHome, checkout) && !STANDARD.some((path) => isWithin(name, path)) ? name : undefined;
}

/** Gives the paths at which the real one has sockets. */
export function makeHome(places: HomePlaces, names: HomeNames, standIns: StandIns): string[] {
  const checkout = checkoutName(places);
  const inCheckout = (name: string): boolean => checkout !== undefined && isWithin(checkout, name);
  const named = namedIn(names.launcherText).filter((name) => !inCheckout(name));
  const declared = names.declared.filter((name) => !inCheckout(name));
  const shape = new HomeShape(places, standIns, inCheckout);
  shape.shapeAll([...STANDARD, ...declared, ...named, ...names.inVariables]);
  const planter = new Planter(places.home, standIns);
  for (const name of STANDARD) planter.credential(name);
  for (const name of named) if (!shape.sockets.includes(join(places.home, name))) planter.absent(name);
  for (const name of declared) planter.credential(name);
  if (checkout !== undefined) {
    makeOpenFolder(dirname(join(places.home, checkout)));
    createLink(places.repository, join(places.home, checkout));
  }
  return shape.sockets;
}
