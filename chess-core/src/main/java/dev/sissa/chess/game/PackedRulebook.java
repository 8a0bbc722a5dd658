package dev.sissa.chess.game;

import dev.sissa.chess.PawnPassing;
import dev.sissa.chess.packing.ByteReader;
import dev.sissa.chess.packing.ByteWriter;
import java.util.List;

/** The rulebook within a {@link PackedGame}. Stored data depends on every constant here. */
final class PackedRulebook {
    private static final List<PawnPassing> PASSING_CODES =
            List.of(PawnPassing.EN_PASSANT, PawnPassing.FORBIDDEN, PawnPassing.FREE);
    private static final int PASSING = 3;
    private static final int QUEEN_ONLY = 4;
    private static final int CLASSIC = 8;
    private static final int CLAIMABLE = 16;
    private static final int NUMBERS_FOLLOW = 32;

    private static final int BY_PLACEMENT = 64;
    private static final int BUILT_IN_ENDGAMES = 128;

    private PackedRulebook() {}

    /** The oldest version of the packed game that can hold a rulebook. It is the one written, since users use the bytes as keys. */
    static int version(Rulebook rulebook) {
        return rulebook.isRepetitionByPlacement() || rulebook.usesBuiltInEndgames() ? 2 : 1;
    }

    static void write(Rulebook rulebook, ByteWriter out) {
        boolean numbersFollow = !rulebook.equals(withImpliedNumbers(rulebook));
        out.writeByte(PASSING_CODES.indexOf(rulebook.pawnRules().passing())
                | (rulebook.pawnRules().isQueenOnlyPromotion() ? QUEEN_ONLY : 0)
                | (rulebook.hasClassicDraws() ? CLASSIC : 0)
                | (rulebook.areAutomaticDrawsClaimable() ? CLAIMABLE : 0)
                | (rulebook.isRepetitionByPlacement() ? BY_PLACEMENT : 0)
                | (rulebook.usesBuiltInEndgames() ? BUILT_IN_ENDGAMES : 0)
                | (numbersFollow ? NUMBERS_FOLLOW : 0));
        if (numbersFollow) {
            out.writeNumber(rulebook.agreementFromMove());
            out.writeNumber(rulebook.perpetualCheckBudget());
            out.writeNumber(rulebook.forcedMateBudget());
            out.writeNumber(rulebook.forcedMateHorizon());
            out.writeNumber(rulebook.helpmateBudget());
        }
    }

    static Rulebook read(ByteReader in, int version) {
        int flags = in.readByte("rulebook") & (version == 1 ? ~(BY_PLACEMENT | BUILT_IN_ENDGAMES) : ~0);
        if ((flags & PASSING) == PASSING_CODES.size()) {
            throw in.error("the rulebook has an unknown rule for passing");
        }
        Rulebook rulebook = ((flags & CLASSIC) != 0 ? Rulebook.classic() : Rulebook.fide())
                .withPawnPassing(PASSING_CODES.get(flags & PASSING))
                .withQueenOnlyPromotion((flags & QUEEN_ONLY) != 0)
                .withAutomaticDrawsClaimable((flags & CLAIMABLE) != 0)
                .withRepetitionByPlacement((flags & BY_PLACEMENT) != 0)
                .withBuiltInEndgames((flags & BUILT_IN_ENDGAMES) != 0);
        if ((flags & NUMBERS_FOLLOW) == 0) {
            return withImpliedNumbers(rulebook);
        }
        return rulebook.withAgreementFromMove(in.readInt("first move for agreement", 1, Integer.MAX_VALUE))
                .withPerpetualCheckBudget(in.readLong("budget for perpetual checks", 0, Long.MAX_VALUE))
                .withForcedMateBudget(in.readLong("budget for forced mates", 0, Long.MAX_VALUE))
                .withForcedMateHorizon(in.readInt("horizon for forced mates", Rulebook.MIN_HORIZON, Integer.MAX_VALUE))
                .withHelpmateBudget(in.readLong("budget for helpmates", 0, Long.MAX_VALUE));
    }

    /** These repeat the defaults on purpose: a release that changes a default must not change a stored game. */
    private static Rulebook withImpliedNumbers(Rulebook rulebook) {
        return rulebook.withAgreementFromMove(rulebook.hasClassicDraws() ? 1 : 2)
                .withPerpetualCheckBudget(200_000)
                .withForcedMateBudget(1_000_000)
                .withForcedMateHorizon(3)
                .withHelpmateBudget(500_000);
    }
}
