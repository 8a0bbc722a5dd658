// Morphy's finish, a lost game saved, and nothing else on either stream but the JVM's echo of the user's own options.
def printed = new File(basedir, 'target/output.txt').readLines().findAll { !it.contains('Picked up ') }
assert printed.size() == 2
assert printed[0] == '16. Qb8+ Nxb8 17. Rd8# 1-0'
assert printed[1].endsWith('1/2-1/2')

def published = new File(localRepositoryPath, "dev/sissa/chess-core/$version/chess-core-$version")
assert !new File("${published}.pom").text.contains('<parent>')
assert new File("$published-sources.jar").isFile()
assert new File("$published-javadoc.jar").isFile()
