package tailskid.feature.campaign;

/**
 * The numbers of a campaign, which both sides know.
 *
 * @param mostMissions that the Allies may fly in a day
 * @param largestFlight of either side
 * @param turnLimit of each fight
 */
public record Terms(int mostMissions, int largestFlight, int turnLimit, Points points, Repairs repairs) {
    /**
     * What scores.
     *
     * @param scratch taken from the Allies for a scheduled mission that is not flown
     * @param change taken from them for turning a photo mission into a raid
     * @param aircraft for each enemy aircraft downed
     * @param airman for each enemy killed or captured
     */
    public record Points(
            int photo, int bombing, int raid, int patrol, int scratch, int change, int aircraft, int airman) {
        /** What a completed mission is worth. */
        public int of(MissionType kind) {
            return switch (kind) {
                case PHOTO -> photo;
                case BOMBING -> bombing;
                case RAID -> raid;
                case PATROL -> patrol;
            };
        }
    }
}
