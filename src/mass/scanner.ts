import { quote } from './errors.js';
import { exactDecimal } from './exact-decimal.js';

const ZERO = 48;
const UPPER_A = 65;
const LOWER_A = 97;

export const isDigit = (code: number) => code >= ZERO && code < ZERO + 10;
export const isUpperCase = (code: number) => code >= UPPER_A && code < UPPER_A + 26;
export const isLowerCase = (code: number) => code >= LOWER_A && code < LOWER_A + 26;

/** A cursor over text, shared by the ProForma and mzPAF readers. A failed read does not move it. */
export class Scanner {
  position = 0;

  constructor(readonly text: string) {}

  get atEnd(): boolean {
    return this.position >= this.text.length;
  }

  /** The character code `offset` places ahead, or -1 past the end. */
  code(offset = 0): number {
    const index = this.position + offset;
    return index < this.text.length ? this.text.charCodeAt(index) : -1;
  }

  at(character: string, offset = 0): boolean {
    return this.code(offset) === character.charCodeAt(0);
  }

  eat(character: string): boolean {
    if (!this.at(character)) return false;
    this.position++;
    return true;
  }

  eatWord(word: string): boolean {
    if (!this.at(word) || !this.text.startsWith(word, this.position)) return false;
    this.position += word.length;
    return true;
  }

  /** `pattern` must be sticky. */
  match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.position;
    const match = pattern.exec(this.text);
    if (match) this.position = pattern.lastIndex;
    return match;
  }

  since(start: number): string {
    return this.text.slice(start, this.position);
  }

  /** 1 after a plus, -1 after a minus, 0 when there is neither. */
  sign(): number {
    if (this.eat('+')) return 1;
    return this.eat('-') ? -1 : 0;
  }

  integer(): number | null {
    return isDigit(this.code()) ? this.digitsAfter(0) : null;
  }

  /** Reads digits as if they were written on after those of `value`. */
  private digitsAfter(value: number): number {
    for (let code = this.code(); isDigit(code); code = this.code()) {
      value = value * 10 + (code - ZERO);
      this.position++;
    }
    return value;
  }

  /** An unsigned number such as `17` or `17.03`. */
  decimal(): number | null {
    const start = this.position;
    const whole = this.integer();
    if (whole === null) return null;
    const hasPoint = this.eatPoint();
    const fractionStart = this.position;
    const digits = hasPoint ? this.digitsAfter(whole) : whole;
    return exactDecimal(digits, this.position - fractionStart) ?? Number(this.since(start));
  }

  /** Passes a decimal point, if a digit follows it. */
  eatPoint(): boolean {
    return isDigit(this.code(1)) && this.eat('.');
  }

  /**
   * The text between the delimiter at the cursor and its partner, or null if that never comes.
   * Between braces, square brackets hide the braces inside them.
   */
  enclosed(open: string, close: string): string | null {
    if (!this.at(open)) return null;
    const { text } = this;
    const bracketsHide = open === '{';
    let depth = 0;
    let brackets = 0;
    for (let index = this.position; index < text.length; index++) {
      const character = text[index];
      if (bracketsHide && character === '[') brackets++;
      else if (brackets > 0) brackets -= Number(character === ']');
      else if (character === open) depth++;
      else if (character === close && --depth === 0) {
        const content = text.slice(this.position + 1, index);
        this.position = index + 1;
        return content;
      }
    }
    return null;
  }

  /** What stands at the cursor, for a message. */
  get found(): string {
    const [character] = this.text.slice(this.position, this.position + 2);
    return character === undefined ? 'the end of the text' : quote(character);
  }
}

/** A likely slip and its repair, as the arguments of `String.replace`. */
export type Repair = readonly [
  pattern: RegExp,
  replace: (match: string, ...groups: string[]) => string,
];

/** Longer text gets no suggestion, which keeps the cost of refusing it linear. */
const MAX_REPAIRED_LENGTH = 500;

/** Applies the repairs one on top of another, and stops at the first text that is valid. */
export function suggestRepair(
  text: string,
  repairs: readonly Repair[],
  isValid: (text: string) => boolean,
): string[] {
  if (text.length > MAX_REPAIRED_LENGTH) return [];
  let repaired = text;
  for (const [pattern, replace] of repairs) {
    const next = repaired.replace(pattern, replace);
    if (next !== repaired && isValid(next)) return [next];
    repaired = next;
  }
  return [];
}

/** Slips of text pasted from a paper or a spreadsheet. */
export const PASTING_REPAIRS: readonly Repair[] = [
  [/[\u2010-\u2015\u2212]/g, () => '-'],
  [/^\s+|\s+$/g, () => ''],
  [/\s+(?![^[\]{}]*[\]}])/g, () => ''],
];
