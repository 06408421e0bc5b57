import click


@click.command("cache")
@click.option("--clear", is_flag=True, help="Delete everything in it.")
def command(clear: bool) -> None:
    """Show where scores and parses are kept, or clear them."""
    from engine.work.cache import Cache

    cache = Cache()
    if clear:
        cache.clear()
    click.echo(f"{cache.folder}: {cache.size() / 1e6:,.1f} MB")
