// The output holds standard error too, so a warning fails this. The JVM's echo of the user's own options does not.
def output = new File(basedir, 'target/output.txt').readLines().findAll { !it.contains('Picked up ') }
assert output == new File(basedir, 'expected-output.txt').readLines()
