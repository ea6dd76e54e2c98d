"""Prints every option of every pdb2reaction subcommand, as click holds it."""

import json

import click
from pdb2reaction.cli import cli

context = click.Context(cli)
print(
    json.dumps(
        {
            name: [
                {
                    "spellings": option.opts,
                    "negations": option.secondary_opts,
                    "kind": "toggle" if option.is_flag else option.type.name,
                    "choices": list(getattr(option.type, "choices", [])),
                }
                for option in cli.get_command(context, name).params
                if isinstance(option, click.Option)
            ]
            for name in cli.list_commands(context)
        }
    )
)
