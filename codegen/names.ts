const words = (name: string): string[] =>
  name.split(/[_-]|(?<=[a-z\d])(?=[A-Z])/).map((word) => word.toLowerCase());

/** Its first letter, even after a digit: json-schema-to-typescript names `scan_1d` `Scan1D`. */
const capitalise = (word: string): string => word.replace(/[a-z]/, (first) => first.toUpperCase());

export const kebabCase = (name: string): string => words(name).join('-');

export const pascalCase = (name: string): string => words(name).map(capitalise).join('');

export const camelCase = (name: string): string =>
  pascalCase(name).replace(/^./, (first) => first.toLowerCase());
