"""The steps that run inside Pyodide, because only it can write its own bytecode."""
