Mankey: {figure: jabalope}
