import { asHttpError, HttpError } from "../../shared/http";

/** `fetch` for what is not JSON. Whatever goes wrong is thrown as an HttpError. */
export async function transfer(path: string, options?: RequestInit): Promise<Response> {
  try {
    const response = await fetch(path, options);
    if (response.ok) return response;
    const { code, message } = await response.json();
    throw new HttpError(response.status, code, message);
  } catch (error) {
    throw asHttpError(error);
  }
}
