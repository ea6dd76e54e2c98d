const words = (name: string): string[] =>
  name.split(/[_-]|(?<=[a-z\d])(?=[A-Z])/).map((word) => word.toLowerCase());

const capitalise = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export const kebabCase = (name: string): string => words(name).join('-');

export const pascalCase = (name: string): string => words(name).map(capitalise).join('');

export const camelCase = (name: string): string =>
  pascalCase(name).replace(/^./, (first) => first.toLowerCase());
