"""A battle on screen: boards, the HUD and the animation."""
