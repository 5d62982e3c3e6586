"""Captain Arjun's Starship Combat Rules, by Captain Arjun of the NapNuts Singapore Wargamers."""
