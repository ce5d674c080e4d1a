from ginrummy_site.cli import main

main()
