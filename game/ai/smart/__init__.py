"""The computer player that plans. It weighs cached odds, and searches nothing."""
