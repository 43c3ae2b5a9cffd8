arcpinch: [Krabby, Kingler]
