<script lang="ts">
  import { preferences } from "../device/preferences.svelte";
  import catalogue from "../../generated/catalogue.json";
  import { t } from "../i18n.svelte";
</script>

<label class="field grow">
  <span>{t("friends.your-name")}</span>
  <input required autocomplete="nickname" maxlength={catalogue.limits.name} bind:value={preferences.name} />
</label>
