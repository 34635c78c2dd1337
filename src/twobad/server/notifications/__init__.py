"""Web Push: who has asked for it, what is waiting to be sent, and sending it."""
