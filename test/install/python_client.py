"""Calls the `pdb2reaction-mcp` on PATH through the Python SDK, as that server's manual does."""

import asyncio
import json

from mcp import ClientSession, StdioServerParameters
from mcp.client.stdio import stdio_client


async def main():
    server = StdioServerParameters(command="pdb2reaction-mcp")
    async with stdio_client(server) as (read, write), ClientSession(read, write) as session:
        await session.initialize()
        listing = await session.list_tools()
        call = {"input_pdb": "hcn.xyz", "charge": 0, "max_cycles": 50}
        result = await session.call_tool("optimize_geometry", arguments=call)
    names = [tool.name for tool in listing.tools]
    print(json.dumps({"names": names, "envelope": json.loads(result.content[0].text)}))


asyncio.run(main())
