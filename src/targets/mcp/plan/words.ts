// The vocabulary by which tools and parameters are known. A word that is missing here makes the trial call less.

export type Vocabulary = ReadonlySet<string>;

function vocabulary(...lines: string[]): Vocabulary {
  return new Set(lines.join(' ').split(' '));
}

/** The words of a name in any convention: readFile, read_file, HTTPGet, path2. */
export function wordsOf(name: string): string[] {
  return (name.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+/gu) ?? []).map((word) => word.toLowerCase());
}

/** The first of the words that the vocabulary has, as it is or with -s or -es. */
export function among(words: readonly (string | undefined)[], known: Vocabulary): string | undefined {
  const forms = (word: string): string[] => [
    word,
    word.replace(/s$/, ''),
    word.replace(/es$/, ''),
    word.replace(/ies$/, 'y'),
  ];
  return words.find((word) => word !== undefined && forms(word).some((form) => known.has(form)));
}

export const READING = vocabulary(
  'read get cat view show peek preview head tail open load fetch retrieve grab slurp dump display return list ls',
  'tree walk scan browse search find grep glob lookup look stat info inspect describe metadata exist check count wc',
  'size hash checksum diff compare parse summarize summarise analyze analyse readfile readdir listdir',
);
export const WRITING = vocabulary(
  'write save store put create make mkdir touch append edit patch replace insert update modify overwrite truncate',
  'move mv rename copy cp duplicate delete remove rm rmdir unlink erase export extract convert zip unzip compress',
  'archive writefile',
);
/** Of those, the ones that are as often said of a customer or a ticket as of a file. */
export const WRITING_ANYTHING = vocabulary('create make put insert update modify delete remove erase export archive');
/** The verbs of a tool that keeps what it is told. */
export const KEEPING = vocabulary(
  'remember memorize memorise keep add set record cache upsert write save store put create append insert update',
);
export const DOCUMENTS = vocabulary('note doc document report text line json csv yaml markdown pdf image log output');
export const COMMANDS = vocabulary('command cmd commandline cmdline argv');
export const CODE = vocabulary('code script source program snippet expression input line');
export const REQUESTING = vocabulary('http https curl wget request download ping url');
export const OUTWARD = vocabulary(
  'run exec execute eval shell bash sh spawn launch start stop restart kill reboot shutdown install uninstall build',
  'compile command cmd script plugin module process terminal browser app send email mail sms notify message post tweet',
  'publish upload push pull clone sync share submit deploy release print pay payment charge transfer order invoice',
  'sql database db drop bucket cloud remote ssh ftp git docker kubectl cluster account user permission allowed mount',
  'everything production prod webhook',
);
export const FILE_THINGS = vocabulary(
  'file filename filepath pathname path dir dirname directory folder fs filesystem',
);
export const FOLDER_THINGS = vocabulary('dir dirname directory folder root cwd workdir basedir');
export const CONTAINERS = vocabulary('project workspace notebook category collection namespace');
export const URL_THINGS = vocabulary('url uri href link endpoint webhook');
export const SOURCES = vocabulary('source src from input location original old');
export const DESTINATIONS = vocabulary('destination dest dst target to output out new');
/** Before "path", these say that it is no file's, or only a filter. */
export const NOT_A_PLACE = vocabulary('json xml url api key field import exclude excluded ignore include');
export const CONTENT = vocabulary('content text data body line string str value bytes replacement old new patch diff');
export const SEARCHING = vocabulary('pattern glob query regex regexp search term keyword needle find');
export const OPTIONS = vocabulary('encoding format mode type method algorithm extension ext replace title label');
export const OPERATIONS = vocabulary('operation op action mode command cmd verb kind');
export const OUTWARD_PARAMETERS = vocabulary(
  'command cmd script code argv args sql host hostname server recipient email phone channel bucket owner account',
);
export const EAGER_SWITCHES = vocabulary('recursive recursively overwrite follow');
export const SECRET_THINGS = vocabulary('env environ environment getenv printenv secret credential password');
