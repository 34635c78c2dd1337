"""Who somebody is: accounts, guests, sessions and devices; blocks, reports and bans."""
