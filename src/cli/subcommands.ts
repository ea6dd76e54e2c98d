import type { Command } from 'commander';

/** Declares the subcommands of `massaction`. Each loads its code only when it runs. */
export function addSubcommands(program: Command): void {
  // With an action of its own, the program would call a mistyped subcommand an excess argument.
  program.allowExcessArguments().hook('preAction', (_, running) => {
    const [word] = running === program ? program.args : [];
    if (word !== undefined) program.error(`error: unknown command '${word}'; see --help`);
  });
  const subcommand = (name: string, description: string): Command =>
    program.command(name).description(description).allowExcessArguments(false);

  // A reader that stops early, such as `head`, is no fault of ours.
  program.hook('preSubcommand', () => {
    process.stdout.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') throw error;
      process.exit();
    });
  });

  subcommand('call', 'run one tool and print its envelope')
    .argument('<tool>', 'the name of the tool')
    .argument('[json]', 'its arguments, or - to read them from standard input', '{}')
    .action(async (tool: string, json: string, _options: object, command: Command) => {
      const { call } = await import('./call.js');
      await call(tool, json, command);
    });
}
