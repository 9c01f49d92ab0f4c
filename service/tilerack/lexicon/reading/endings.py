"""The regular inflections of each language, for marking a list that does not give its bases.

Each key is how a base may end, and its value has the endings that take the place of that.
"""

ENDINGS: dict[str, dict[str, str]] = {
    "ca": {
        "": "s",
        "a": "es",
        "ca": "ques",
        "ó": "ons ona ones",
        "ós": "osa osos oses",
        "ut": "uda udes",
        "ar": "a es en em eu ant at ats ada ades ava aves aven arà aré aran aria in is",
    },
    "da": {"": "s en ens er ers erne et ene", "e": "en ens er ers erne et ede ende", "k": "kken"},
    "de": {
        "": "e em en er es n s",
        "in": "innen",
        "er": "erin erinnen",
        "en": "e st t te test ten tet end ende endem enden ender endes",
    },
    "en": {"ing": "ings"},  # Its file spells out the others.
    "es": {
        "": "s es",
        "o": "a as ito itos",
        "ón": "ona onas",
        "or": "ora oras",
        "ar": "a as an amos áis e es en emos ando ado ados ada adas aba abas aban aste aron ara"
        " aras aran aré arás aremos aría arías arían ase ases asen",
        "er": "o e es en emos éis a as an amos iendo ido idos ida idas í iste ió imos ieron ía ían",
    },
    "fi": {
        "": "n t a ä ssa ssä sta stä lla llä lta ltä lle ksi na nä ja jä jen",
        "a": "aan ia ien oja ojen",
        "ttu": "tun tut tusta ttuun",
        "nen": "sen set sta sia sten",
    },
    "fr": {
        "": "s",
        "au": "aux",
        "al": "ale ales aux",
        "ard": "arde ardes",
        "ant": "ante antes",
        "eur": "euse euses",
        "er": "e es ent ez ons ée ées ant ais ait aient ions iez ai as a âmes âtes èrent erai eras"
        " era erons erez eront erais erait erions eriez eraient asse asses ât assions assiez"
        " assent",
    },
    "it": {
        "o": "i",
        "a": "e",
        "e": "i",
        "ca": "che",
        "ga": "ghe",
        "io": "i",
        "cia": "ce",
        "are": "o i a iamo ate ano ando ato ata ati ava avo avi avano arono erà erò erei",
    },
    "nl": {"": "s en e je jes tje tjes", "in": "innen", "en": "t te ten de den end ende"},
    "no": {"": "s en ens er ene et a", "e": "en ens er ene et a te ende"},
    "pl": {
        "": "a u owi em ie y i ów om ami ach",
        "a": "y i ie o ą ę om ami ach",
        "o": "a u em ie om ami ach",
        "ek": "ka kowi kiem ku ki ków kom kami kach",
        "ka": "ce ek",
        "ny": "na ne ni ną nej nego nemu nym nych nymi",
        "ki": "ka kie ką kiej kiego kiemu kim kich kimi",
        "ć": "ł ła ło li ły łem łam łeś łaś liśmy liście ny na ne ni nie",
        "ać": "am asz a amy acie ają aj",
        "ić": "ię isz i imy icie ią iony iona ione",
    },
    "pt": {
        "": "s",
        "o": "a as",
        "or": "ores ora oras",
        "ão": "ões ona onas",
        "ar": "o a as am amos ando ado ados ada adas ei ou aram ava avas avam ará aria asse e em",
        "er": "o e es em emos endo ido idos ida idas i eu eram ia iam a am",
    },
    "sv": {
        "": "s en ens et ar arna er erna na",
        "a": "an ans or ors orna ar ade at ad ande",
        "e": "en ens ar arna",
        "el": "eln lar larna",
    },
    "tr": {"": "lar ler ları leri ların lerin lara lere nun nin dan den", "mak": "tı tım ıyor"},
}

# Patterns of everyday words that those endings would mark wrongly.
LOOKALIKES = {
    "da": ".*kluder.* røver.*",
    "es": "jotas?",
    "fi": "kustaan?",
    "nl": "kaken",
    "pt": "cage",
    "sv": "rövar.*",
}
