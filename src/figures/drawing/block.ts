import { element, type Content } from './markup.js';

/** A part of a figure, drawn from y = 0 down. */
export interface Block {
  height: number;
  content: Content;
}

/** Blocks one under another. */
export function stack(blocks: readonly Block[]): Block {
  let height = 0;
  const content = blocks.map((block) => {
    const placed = element('g', { transform: `translate(0 ${height})` }, block.content);
    height += Math.ceil(block.height);
    return placed;
  });
  return { height, content };
}
