def printed = new File(basedir, 'target/output.txt').readLines().findAll { !it.contains('Picked up ') }
assert printed == ['Morphy: sound', 'Two rooks: solved by Ra8#, Rb8#', 'Air: there is no mate in 1']

// On the class path, Kotlin must know that no package takes null.
def refused = (new File(basedir, 'build.log').text =~ /ERROR.*Nulls\.kt:\W*(\d+)/).collect { it[1] as int }
assert refused.toSet() == (8..11).toSet()
