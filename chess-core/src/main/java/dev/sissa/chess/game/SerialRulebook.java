package dev.sissa.chess.game;

import dev.sissa.chess.packing.SerialBytes;

/** What a stream holds in place of a {@link Rulebook}: a game under it, before the first move. */
final class SerialRulebook extends SerialBytes {
    private static final long serialVersionUID = 1L;

    SerialRulebook(Rulebook rulebook) {
        super(Game.start(rulebook).toBytes());
    }

    @Override
    protected Object unpack(byte[] bytes) {
        return Game.fromBytes(bytes).rulebook();
    }
}
