import type { Handler } from '../handler.js';
import { readDictionary } from './dictionary.js';
import { viewOf } from './view.js';

export const serializeAnnotation: Handler<'serialize_annotation'> = ({ request }) => {
  const { annotation, resolvedSequence } = readDictionary(request.annotation);
  return viewOf(annotation, resolvedSequence);
};
