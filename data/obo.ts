/** One `[Term]` of an OBO file. */
export class OboTerm {
  private readonly lines: string[];

  constructor(stanza: string) {
    this.lines = stanza.split('\n');
  }

  /** What follows the prefix on each line that starts with it. */
  all(prefix: string): string[] {
    return this.lines
      .filter((line) => line.startsWith(prefix))
      .map((line) => line.slice(prefix.length).trim());
  }

  text(prefix: string): string {
    return (this.all(prefix)[0] ?? '').replaceAll(/\\(.)/g, '$1');
  }

  /** The quoted value on each line with the prefix and, if given, with that marker after it. */
  quoted(prefix: string, marker = ''): string[] {
    return this.all(prefix).flatMap((line) => {
      const [, value, rest = ''] = /^"((?:[^"\\]|\\.)*)"(.*)/.exec(line) ?? [];
      if (value === undefined || value === 'none' || !rest.includes(marker)) return [];
      return [value.replaceAll(/\\(.)/g, '$1')];
    });
  }

  /** The terms that the lines with the prefix point to. */
  links(prefix: string): string[] {
    return this.all(prefix).map((line) => line.replace(/ .*/, ''));
  }

  get id(): string {
    return this.text('id:');
  }

  get isObsolete(): boolean {
    return this.text('is_obsolete:') === 'true';
  }
}

export function readObo(text: string): OboTerm[] {
  return text
    .split(/\n(?=\[\w+\]\r?\n)/)
    .filter((stanza) => stanza.startsWith('[Term]'))
    .map((stanza) => new OboTerm(stanza));
}
