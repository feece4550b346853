"""MCP: the Strands graph, with the chart behind an MCP server in a second process."""

import os
import sys

from mcp import StdioServerParameters, stdio_client
from strands.telemetry import StrandsTelemetry
from strands.tools.mcp import MCPClient

from clinic.with_strands import run

if __name__ == "__main__":
    StrandsTelemetry().setup_otlp_exporter()
    # An MCP server inherits almost no environment unless it is passed on.
    environment = os.environ | {"OTEL_SERVICE_NAME": "charts"}
    server = StdioServerParameters(command=sys.executable, args=["-m", "clinic.mcp_charts"], env=environment)
    with MCPClient(lambda: stdio_client(server)) as client:
        run(client.list_tools_sync()[0])
