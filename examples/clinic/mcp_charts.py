"""The MCP server that with_mcp.py starts."""

from mcp.server import MCPServer

from clinic import story
from otlp_export import export_otlp

if __name__ == "__main__":
    export_otlp()
    server = MCPServer("charts")
    server.add_tool(story.read_chart)
    server.run()
