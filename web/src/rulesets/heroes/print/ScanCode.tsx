import { QrCode } from "../../../lib/ui/QrCode";

/** A link to scan, over the code to type where scanning fails. */
export function ScanCode({ link, code }: { link: string; code: string }) {
  return (
    <div class="seal">
      <QrCode text={link} label={link} />
      <b class="code">{code}</b>
    </div>
  );
}
